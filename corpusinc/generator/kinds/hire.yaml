name: "hire"
weight: 0.6
natures: ["system", "equipment", "process", "program"]
counterpart: "firm"
days: [12, 28]
leads_to: ["migration", "training", "change_request"]
nouns: ["contractor search", "contractor hire", "search for a contractor"]
mentions:
  - "the {name} contractor search with {party}"
  - "the search for a contractor on {thing} with {party}"
  - "our search for a contractor for {thing} through {party}"
  - "the contractor hire for {thing} through {party}"
  - "the contractor search with {party} for {thing}"
  - "our contractor hire via {party} for {thing}"
events:
  - "the {when} search for a contractor for {thing} through {party}"
  - "the {when} contractor hire for {thing} through {party}"
  - "our search for a contractor on {thing} with {party} in {when}"
  - "the contractor search that {party} ran for {thing} in {when}"
  - "the contractor hire for {thing} through {party} in {when}"
  - "our {name} contractor search with {party} in {when}"
recaps:
  - "{party} ran a contractor search for us for {thing}"
  - "we did a contractor hire through {party} for {thing}"
  - "we had {party} on a search for a contractor to work on {thing}"
  - "a contractor search for {thing} went out through {party}"
scenes:
  - "we asked {party} to find us a freelancer to work on {thing}"
  - "{party} was recruiting a temp for us, someone to help with {thing}"
  - "we went to {party} for candidates who could spend a while on {thing}"
  - "{party} was the staffing agency for a temporary role on {thing}"
  - "{party} was headhunting a short-term person for {thing}"
  - "we interviewed freelancers sent by {party} for work on {thing}"
  - "we wanted an extra pair of hands, sourced through {party}, for {thing}"
reasons:
  - "I may need temporary help myself and want to see how it's done."
  - "I'm pulling together our history with staffing agencies."
  - "I'm tidying the records on contingent workers."
  - "I'm drafting a how-to for managers who bring in freelancers."
  - "Recruiting admin is part of my job these days."
attributes:
  hire_reason:
    label: "reason for outside help"
    type: "clause"
    cues: ["reason", "because", "why", "outside help", "prompted"]
    values:
      - "the only person who understood the work went on extended leave"
      - "two internal postings closed without a single applicant"
      - "the backlog had doubled since the last reorganization"
      - "the usual owner was lent to another department"
      - "a retirement left nobody who knew the history"
      - "the team had been covering the work on weekends"
      - "a freeze on permanent headcount blocked the planned role"
      - "the same cleanup had been postponed three quarters running"
      - "a permanent recruit backed out at the last minute"
      - "an insurer asked for documentation that nobody had time to write"
      - "the job had grown too big to do on the side"
      - "a manager was doing the work personally and neglecting everything else"
      - "an earlier consultant left the job half finished"
      - "the busy season was going to overlap with two parental leaves"
      - "(system) the original builder left without handing anything over"
      - "(system) small fixes were waiting months behind larger projects"
      - "(equipment) the manufacturer stopped sending technicians to our area"
      - "(equipment) our own technician moved to another site"
      - "(process) every site had drifted into its own way of working"
      - "(process, program) the records had fallen too far behind to catch up internally"
      - "(program) staff questions were going unanswered for weeks"
    say:
      - "We went looking for a contractor because {value}."
      - "The [main |]reason for bringing in a contractor is that {value}."
      - "We [turned to|decided on] outside help because {value}."
      - "What prompted the search was that {value}."
      - "As for why we wanted a contractor on {thing}, {value}."
      - "Work on {thing} [normally|usually] stays in-house, but {value}, which is why we went to an agency."
      - "Reason for the role: {value}."
    prompt: ["Why a contractor?", "What made us look outside for this?", "How did we end up needing an extra person?", "Why was the role opened?"]
    ask:
      - "What prompted {event}?"
      - "Why did we need outside help in {event}?"
      - "What was the reason for opening {event}?"
      - "Why did we start {event} instead of doing the work ourselves?"
    follow: ["why did we need outside help", "what prompted the search", "what was the reason for opening the role"]
    reworded: ["what left us short-handed in the first place", "how come our own staff couldn't cover the work", "what made us look beyond our own people"]
    indirect: ["why we needed outside help", "what prompted us to open the role"]
    terse: ["reason", "reason we needed outside help"]
    answer: "Outside help was needed because {value}."
  hire_length:
    label: "contract length"
    type: "quantity"
    unit: "weeks"
    range: [6, 36, 1]
    revisable: true
    cues: ["contract", "length", "engagement", "term", "duration"]
    say:
      - "The contract [runs|is] for {value}."
      - "Contract length is {value}."
      - "We [scoped|sized] the engagement at {value}."
      - "The contract is a fixed term of {value}, handover included."
      - "The plan has the contractor on {thing} for a term of {value}."
      - "Including time to get up to speed, the engagement comes to {value}."
      - "The duration on the requisition is {value}[, start to finish|]."
    prompt: ["How long is the contract?", "How long would the person be with us?", "What length of engagement is this?", "How many weeks is the contract for?"]
    ask:
      - "How long was the contract in {event}?"
      - "What contract length was planned for {event}?"
      - "How many weeks was the engagement meant to run in {event}?"
      - "For {event}, what was the term of the contract?"
    follow: ["how long was the contract", "how many weeks was the engagement", "what contract length was planned"]
    reworded: ["how long was the temp meant to stay", "how many weeks of work were on offer", "for how long did we want someone"]
    indirect: ["how long the contract was for", "how many weeks the engagement was to run"]
    terse: ["[contract|engagement] length"]
    answer: "The contract length was {value}."
  hire_must_have:
    label: "must-have qualification"
    type: "clause"
    cues: ["must-have", "qualification", "requirement", "non-negotiable", "essential", "must have"]
    values:
      - "experience of taking over undocumented work from someone else"
      - "a portfolio of procedures written for beginners"
      - "a previous stint at a company of our size"
      - "a record of finishing short jobs on schedule"
      - "enough spreadsheet skill to reconcile conflicting records"
      - "experience of working under outside regulators"
      - "a willingness to be on site early in the morning"
      - "a current project management certificate from a recognized body"
      - "experience of coaching a junior colleague into the job"
      - "working fluency in a second language used by our staff"
      - "their own professional liability insurance, already in force"
      - "a history of managing suppliers directly, invoices included"
      - "the freedom to travel at short notice"
      - "at least five years of hands-on work in the field"
      - "(system) experience of untangling permissions in a live system"
      - "(system) practice at cleaning up large exports without losing history"
      - "(equipment) a valid electrical safety card in their own name"
      - "(equipment) a manufacturer's certificate for the model that we own"
      - "(process) experience of mapping a workflow across several departments"
      - "(process, program) a past role handling confidential staff records"
      - "(program) experience of running a company-wide enrollment from scratch"
    say:
      - "The one must-have in a candidate is {value}."
      - "Must-have for the role: {value}."
      - "[Candidates|Applicants] must have {value}."
      - "Our [one firm|only hard] requirement for candidates is {value}."
      - "Most of the role description is a wish list, but the non-negotiable part is {value}."
      - "The essential qualification for anyone taking on {thing} is {value}."
      - "However good the rest of a resume looks, it has to meet one requirement, which is {value}."
    prompt:
      - "Is there a must-have for candidates?"
      - "What does a candidate absolutely need to have?"
      - "Which of the requirements is the firm one?"
      - "What should resumes be screened for first?"
    ask:
      - "What was the must-have for candidates in {event}?"
      - "Which qualification was non-negotiable in {event}?"
      - "What was the one firm requirement for applicants in {event}?"
      - "In {event}, what did we say was essential in a candidate?"
    follow: ["what was the must-have for candidates", "which qualification was non-negotiable", "what was the one firm requirement for applicants"]
    reworded: ["what did applicants need in order to be considered at all", "what did we insist on in every applicant", "what would a resume be rejected for lacking"]
    indirect: ["which qualification was essential", "what candidates absolutely had to have"]
    terse: ["must-have [qualification|skill]"]
    answer: "The must-have for candidates was {value}."
  hire_exercise:
    label: "interview exercise"
    type: "clause"
    cues: ["exercise", "task", "practical", "test", "assignment"]
    values:
      - "find the planted mistakes in a page of old records"
      - "rank a pile of real requests and defend the order"
      - "rewrite a confusing set of instructions for a newcomer"
      - "sketch a plan for their first month on a whiteboard"
      - "explain a past failure to a manager from another department"
      - "question one of our staff and summarize what they learned"
      - "draft a handover note from a folder of scraps"
      - "estimate a small job from a deliberately vague description"
      - "role-play a call with an impatient department head"
      - "reconcile two lists that are supposed to match"
      - "cut an overloaded work plan in half and justify the cuts"
      - "write a short status update that delivers bad news"
      - "critique a proposal that we rejected last year"
      - "teach the panel something from their trade without slides"
      - "(system) trace a failed login through a printed log"
      - "(system) spot the risky settings in a set of screenshots"
      - "(equipment) diagnose a fault from photos and an operator's notes"
      - "(equipment) build a spare parts list from the manual"
      - "(process) draw the workflow after hearing it described once"
      - "(process, program) redesign a form that everyone fills in wrong"
      - "(program) answer three awkward staff questions using only the handbook"
    say:
      - "The interview exercise is to {value}."
      - "Interview task: {value}."
      - "For the practical part of the interview, we ask candidates to {value}."
      - "Every candidate gets the same [exercise|assignment], which is to {value}."
      - "The test we [set|came up with] for interviews is to {value}."
      - "Besides the usual questions, the interview includes an exercise in which people have to {value}."
      - "The [hands-on|in-interview] task for the {name} role is to {value}."
    prompt: ["What's the interview exercise?", "What do candidates have to do besides talk?", "What's in the practical part of the interview?", "Which task did we settle on for interviews?"]
    ask:
      - "What was the interview exercise in {event}?"
      - "What task were candidates given in {event}?"
      - "What did the practical part of the interview involve in {event}?"
      - "In {event}, what test did we set for candidates?"
    follow: ["what was the interview exercise", "what task were candidates given", "what was the practical part of the interview"]
    reworded: ["what did applicants have to do in front of the panel", "how did we get applicants to show their skills when we met them", "what piece of work were the shortlisted people asked to do"]
    indirect: ["what exercise we set at interview", "which practical task candidates got"]
    terse: ["interview [exercise|task]"]
    answer: "The interview exercise was to {value}."
  hire_deciding_factor:
    label: "deciding factor"
    type: "clause"
    cues: ["deciding factor", "won", "picked", "chose", "tipped", "stood out"]
    values:
      - "asked who would look after the work once they left"
      - "admitted plainly what they did not know"
      - "had a former client who rehired them twice"
      - "sent a page of corrections to our role description"
      - "talked to the junior panelist as much as to the manager"
      - "proposed a smaller scope than the one we advertised"
      - "had done almost the same job the year before"
      - "followed up overnight with an answer they had missed"
      - "explained everything without a word of jargon"
      - "had no other clients competing for their time"
      - "disagreed with the panel politely and turned out to be right"
      - "brought a sample of their weekly progress notes"
      - "wanted to meet the everyday users before suggesting anything"
      - "named a risk that none of us had thought of"
      - "offered to take questions for free after the job ended"
      - "had read everything public about us before the call"
      - "(system) insisted on a way to undo every update"
      - "(equipment) asked about lockout procedures before anything else"
    say:
      - "The finalist stood out as the only one who {value}."
      - "The deciding factor was that the finalist {value}."
      - "We [picked|chose] the candidate who {value}."
      - "What tipped it for our finalist was that they {value}."
      - "Our first choice stood out from the rest in that they {value}."
      - "On paper there was little between the last candidates, and we [picked|chose] the one who {value}."
      - "For the work on {thing}, we chose the person who {value}."
    prompt:
      - "What tipped it for the finalist?"
      - "Why that candidate over the others?"
      - "What set the finalist apart?"
      - "What was the deciding factor between the candidates?"
    ask:
      - "Why was the finalist chosen in {event}?"
      - "What was the deciding factor between candidates in {event}?"
      - "What made the chosen candidate stand out in {event}?"
      - "In {event}, what tipped it for the person we picked?"
    follow: ["why was the finalist chosen", "what was the deciding factor between candidates", "what made the chosen candidate stand out"]
    reworded: ["what put the successful applicant ahead of the rest", "why did we prefer the one who got the job", "what impressed us most about the person we went with"]
    indirect: ["why we picked the finalist", "what made the winning candidate stand out"]
    terse: ["deciding factor[ between candidates|]"]
    answer: "The deciding factor was that the finalist {value}."
  hire_day_rate:
    label: "day rate"
    type: "quantity"
    unit: "$"
    range: [380, 1250, 10]
    theirs: true
    cues: ["rate", "a day", "per day", "daily"]
    say:
      - "The day rate is {value}."
      - "The contractor is billed at {value} [a day|per day]."
      - "We [settled|agreed] on a day rate of {value}."
      - "The agreed daily rate is {value}, agency margin included."
      - "After [some|a little] back and forth, the rate for the {name} work landed at {value} a day."
      - "The contractor costs {value} per day, before tax."
      - "The paperwork puts the contractor's rate at {value} per day[, for days actually worked|]."
    prompt:
      - "Can you confirm the day rate?"
      - "What figure do you have for the daily rate?"
      - "Just to be sure, which day rate did we end up at?"
      - "What day rate goes on the paperwork?"
    ask:
      - "What day rate was agreed in {event}?"
      - "What was the daily rate in {event}?"
      - "How much per day did we agree to pay in {event}?"
      - "For {event}, where did the day rate end up?"
    follow: ["what was the day rate", "how much per day did we agree to pay", "what daily rate was agreed"]
    reworded: ["what did we agree to pay for each day of the temp's time", "how much was each working day going to cost us", "what was the agency going to bill for each day worked"]
    indirect: ["what day rate we agreed", "how much the contractor cost per day"]
    terse: ["[day|daily] rate"]
    answer: "The day rate was {value}."
  hire_start_date:
    label: "start date"
    type: "date"
    when: "future"
    revisable: true
    cues: ["start", "starts", "first day", "begins", "joins"]
    say:
      - "The start date is {value}."
      - "The contractor [starts|joins us] on {value}."
      - "The contractor's first day is {value}."
      - "The contractor's work on {thing} begins on {value}."
      - "We have {value} down as the contractor's first day."
      - "Allowing for paperwork on both sides, the contractor is due to start on {value}."
      - "The calendar has the new contractor down to start on {value}[, first thing|]."
    prompt:
      - "When does the contractor start?"
      - "Which start date should I put down?"
      - "Can you confirm the contractor's first day?"
      - "From what date is the contractor expected?"
    ask:
      - "What start date was set in {event}?"
      - "When was the new person due to start after {event}?"
      - "Which date was set as the first day of work in {event}?"
      - "For {event}, on what date was the person supposed to start?"
    follow: ["what was the contractor's start date", "when was the contractor due to start", "when was the person's first day meant to be"]
    reworded: ["when was the new person expected to turn up", "from what date was the temp supposed to be working for us", "when were we expecting the freelancer to arrive"]
    indirect: ["when the contractor was due to [start|join]", "what start date we set"]
    terse: ["[contractor's |]start date"]
    answer: "The contractor's start date was set for {value}."
  hire_supervisor:
    label: "contractor's supervisor"
    type: "person"
    senior: true
    cues: ["supervisor", "supervises", "supervise", "reports to", "report to", "manager"]
    say:
      - "The contractor reports to {value}."
      - "{value} [supervises|is down to supervise] the contractor."
      - "The contractor's supervisor is {value}."
      - "Day to day, the contractor's manager is {value}."
      - "For everything to do with {thing}, the contractor is to report to {value}."
      - "{value} agreed to supervise the contractor and approve the timesheets."
      - "So that the new person doesn't get instructions from all sides, they have a single supervisor, {value}."
    prompt: ["Who will the contractor report to?", "Who's supervising the contractor?", "Who manages the contractor day to day?", "Whose name goes down as supervisor?"]
    ask:
      - "Who was named as supervisor in {event}?"
      - "Who was the new person to report to after {event}?"
      - "Which manager was going to supervise the person from {event}?"
      - "For {event}, who was down as the day-to-day manager?"
    follow: ["who was the contractor to report to", "who was named as supervisor", "which manager was going to supervise the person"]
    reworded: ["who was going to be the new person's boss", "who was meant to direct the temp's work", "under whom would the newcomer be working"]
    indirect: ["who the contractor was to report to", "who was going to supervise them"]
    terse: ["[contractor's |]supervisor"]
    answer: "The contractor was to report to {value}."
beats:
  - name: "request"
    purpose: "Make the case for a contractor and size the engagement."
    stage: "open"
    sources: ["linear", "jira", "confluence", "google_drive"]
    states: ["hire_reason", "hire_length"]
    titles:
      - "Contractor search for {thing} with {party}"
      - "[Request|Requisition] for {name} contractor via {party}"
      - "Extra hands on {thing} through {party}"
      - "Opening the {name} role with {party}"
      - "The case for contract help on {thing}"
      - "{Org} contractor hire: {name} [scope|role]"
    open:
      - "We're [opening|kicking off] {event}."
      - "{Event} has [a green light|the go-ahead]."
      - "Here is the [background to|thinking behind] {event}."
      - "We've talked about it for a while, and {event} is now official."
      - "The requisition for {event} went in on {day}."
      - "Before any resumes arrive, we should get the basics of {event} written down."
      - "{Event} is [starting|getting under way], and a few people have asked what it's about."
    points:
      - "We're looking for one person, to work on {thing} and nothing else."
      - "{Party} is already set up as a supplier, which [saves|spares us] a round of forms."
      - "{Colleague} has a [rough|half-finished] role description that we can start from."
      - "Nobody's job is [affected by|at risk from] bringing in a contractor."
      - "The money comes out of the [department|project] budget, and Finance [knows|has been warned]."
      - "Whoever comes in will need a good deal of our time at first, so things will get slower before they get [faster|better]."
      - "We [want|expect] the contractor to write the work up along the way."
      - "{Contact} at {party} [has room to take this on|is expecting to hear from us]."
    exchanges:
      - ["Why are we going through {party} for this?", "They [answer the phone|call back], and {contact} actually reads what we send. The others I tried just forwarded whoever was free."]
      - ["Is there budget [for this|set aside]?", "Yes, I checked with Finance on {day}. They only asked that every invoice carries the right cost code."]
      - ["Could the role turn permanent if the person is good?", "Nothing like that is approved, so please don't suggest it to candidates. We'd have to make a separate case for it."]
      - ["Do the people who [rely on|deal with] {thing} know?", "Some do. I'd like to tell the rest myself before they see a stranger in the calendar."]
      - ["Are we using more than one agency for the search?", "Only {party}. With several we get the same resumes twice and then an argument about who sent them first."]
      - ["Is there anything you need from me to get this started?", "A list of what you'd want done on {thing}, most important first. I'll work it into the role description.", "Okay, I'll send you something by {day}."]
    objections:
      - ["By the time a contractor understands {thing}, they'll be leaving.", "Some of that is unavoidable. It's still more than gets done if we wait.", "Then I want the handover in the scope."]
      - ["Agencies are an expensive way to read resumes.", "They are, but {party} also does the phone screens and the reference checks, and none of us has time for those.", "All right, as long as they really do screen people."]
    next: ["book a briefing call with {contact}", "[finish|tidy up] the role description", "get a cost code from Finance", "ask {colleague} what belongs in the scope", "list the open work on {thing}", "check that our agreement with {party} is current"]
  - name: "brief"
    purpose: "Tell the agency what kind of person to look for."
    stage: "open"
    chance: 0.9
    outside: true
    sources: ["fireflies", "hubspot"]
    states: ["hire_must_have"]
    titles:
      - "Role brief for {party}: {name} contractor"
      - "{Company} and {party}: {name} role intake"
      - "Who we're looking for on {thing}"
      - "Briefing {contact} on the {name} contractor search"
      - "Candidate profile for the {name} role"
      - "{Org} intake for the {name} contractor hire"
    open:
      - "Thanks for taking on the contractor search for {thing}."
      - "Here's what we have in mind for the contractor hire on {thing}."
      - "We'd like to get the contractor search for {thing} moving [this week|right away]."
      - "Before you call anyone about the contractor hire for {thing}, a few words on who would suit us."
      - "Here is the brief for our contractor search on {thing}."
      - "We've [talked over|discussed] the contractor hire for {thing} on our side and are ready to brief you."
      - "You asked for more detail on the contractor search for {thing}."
    points:
      - "We'd rather see {few} good resumes than a [stack|pile] of maybes."
      - "Job titles don't matter much to us."
      - "Please be [honest|frank] with people that parts of the work on {thing} are dull."
      - "A [line|sentence] from you on each person helps more than a cover letter."
      - "Please speak to everyone yourself before you put them forward."
      - "We can usually give you a yes or no on a resume [overnight|by the next morning]."
      - "Gaps in a work history don't [bother|worry] us."
      - "If the brief looks unrealistic for the market, [say so|tell us] now."
    exchanges:
      - ["Can I tell candidates it's {company}?", "Once they're seriously interested, yes. Leave us out of the public ad."]
      - ["When do you want first resumes?", "By {day}, if you can.", "[Tight, but doable|I'll see who picks up]."]
      - ["Would you look at someone overqualified?", "Yes, if they know what they're signing up for. Please be clear with them that this is hands-on work and there's no team to lead."]
      - ["How many interview rounds should I tell people to expect?", "Just one, with the whole panel there. We don't want to lose good people while we hunt for a second slot."]
      - ["Is there anything on {thing} I can share with people?", "I'll write a paragraph that's safe to pass on.", "That's plenty."]
      - ["Is anyone else recruiting for this role, or do we have it to ourselves?", "Only you. If that ever changes I'll tell you before we talk to anyone else."]
    objections:
      - ["That brief narrows the field quite a bit.", "We know. Try it as written and tell us what you find.", "All right, but expect a short list."]
      - ["The role description reads like more than one job.", "That's fair, several people added to it. I'll cut it down to the core of the job and send it again.", "Thanks, that will make it easier to pitch."]
    next: ["send you the role description", "write a plain summary of {thing} for candidates", "hold some interview slots on {day}", "send over our confidentiality form", "read the first resumes as they come in", "ask {colleague} to look over your ad"]
  - name: "interviews"
    purpose: "Go through the shortlist and agree how candidates will be interviewed."
    stage: "active"
    chance: 0.85
    sources: ["google_drive", "confluence", "linear", "fireflies"]
    states: ["hire_exercise"]
    titles:
      - "Interview plan for the {name} contractor"
      - "{Org} shortlist for the {name} role"
      - "Panel prep: {name} candidates from {party}"
      - "Resumes from {party} for {thing}"
      - "Scheduling {name} interviews with {party}"
      - "How we'll interview for the {name} role"
    open:
      - "We have a shortlist for {event}."
      - "Resumes are in for {event}."
      - "{Event} has reached the interview stage."
      - "Interviews for {event} are about to [begin|get going]."
      - "There are enough [decent|plausible] people in {event} to start booking interviews."
      - "The panel for {event} needs to agree on how it will work."
      - "{Contact} has come through with candidates for {event}."
    points:
      - "{Party} reformats every resume, so we've asked for the originals as well."
      - "One candidate [dropped out|took another job] before we could call."
      - "{Colleague} is on the panel as someone who [actually|really] deals with {thing}."
      - "Scores get written down before anybody compares notes."
      - "We've left a gap after each slot, since we always [run over|overrun]."
      - "We're holding {day} at {time} for the first interview."
      - "Nothing shown to candidates should have real names in it."
      - "Questions about money go back to {party}."
    exchanges:
      - ["Do you have an early favorite from the resumes?", "I do, but I'd rather not say until the whole panel has met them, or we'll all score the same way."]
      - ["Does everyone on the panel have to be at every interview?", "Yes, otherwise the scores don't compare. If a slot doesn't work, we'll move the slot."]
      - ["Has {party} spoken to these people?", "{Contact} [says so|phoned each of them], and the notes are specific enough that I believe it."]
      - ["Has anyone done a dry run of the interview?", "{Colleague} played the candidate on {day}. We ran a little over, so we've cut some of the opening questions."]
      - ["Can we keep the interviews off {day}? I'm booked solid.", "I'll ask {contact}, but some of the candidates are still on other jobs and can't move much."]
      - ["What happens if none of the candidates is right?", "We go back to {party} for another batch. Waiting is better than taking someone we have doubts about."]
    objections:
      - ["This is a lot of ceremony for a temporary role.", "The contractor will be working on {thing} mostly alone, so I'd like to meet them properly first.", "Just keep it short."]
      - ["The shortlist looks thin to me.", "{Contact} is still calling people. I don't want to lose the ones we have while we wait.", "Okay, book them."]
    next: ["confirm the slots with {contact}", "send the scorecard to the panel", "book a room for {day}", "tell {party} who didn't make the shortlist", "[walk|take] {colleague} through the scorecard", "put the resumes where the panel can find them"]
  - name: "debrief"
    purpose: "Compare notes after the interviews and settle on a finalist."
    stage: "active"
    sources: ["fireflies", "google_drive", "confluence", "jira"]
    states: ["hire_deciding_factor"]
    titles:
      - "Interview debrief for the {name} contractor"
      - "Our pick from the {org} shortlist"
      - "Finalist for the {name} role via {party}"
      - "{Name} contractor search: the panel's verdict"
      - "Scores for the {org} candidates on {thing}"
      - "Who we want on {thing} from {party}"
    open:
      - "We have a finalist in {event}."
      - "Interviews for {event} are [done|over]."
      - "The panel for {event} has made up its mind."
      - "All the scorecards for {event} are in[, at last|]."
      - "We saw the last candidate for {event} on {day}."
      - "{Event} is down to one name."
      - "It took [some discussion|a while], but we agree on who to take from {event}."
    points:
      - "The runner-up was good too, and we'd [gladly|happily] consider them for another role."
      - "{Colleague} started out preferring someone else and came around."
      - "One candidate was much better on paper than in [person|conversation]."
      - "The finalist hasn't been told yet."
      - "{Party} says good people are going fast and would like an answer soon."
      - "Everyone we turn down gets a few lines of real feedback through {contact}."
      - "The offer depends on the usual background check."
      - "The interviews showed that we don't all describe {thing} the same way, and we should sort that out before anyone starts."
    exchanges:
      - ["Was it close between the last candidates?", "[Fairly close|Closer than I expected]. The scores weren't far apart, and I could have lived with the runner-up."]
      - ["Does {contact} know who we've picked?", "Not yet, only that we're nearly there. I wanted the panel to see the outcome first."]
      - ["Does anyone on the panel still have doubts about the finalist?", "Nothing specific. An interview only shows so much, so we'll check in early once the work has begun."]
      - ["What do we do if the finalist turns us down?", "We go to the runner-up, which is why nobody gets a rejection until we have a yes."]
      - ["Does the finalist know what the work on {thing} is really like?", "We were honest about the dull parts, and they still [want the job|seem interested]."]
      - ["Where should I put my interview notes?", "In the hiring folder, including anything on paper. We need them there in case a candidate asks for feedback."]
    objections:
      - ["I'd still like to see one more batch.", "We'd lose this person while we waited.", "Then go ahead, I won't block it."]
      - ["I think we're rewarding whoever interviews best.", "That's always a risk. The agreement has a notice clause, so we aren't stuck if we've misjudged it.", "Let's check in early, then."]
    next: ["call {contact} with our choice", "write feedback for the other candidates", "ask {party} to run the background check", "file the scorecards", "tell {boss} where we landed", "ask {contact} to keep the runner-up warm"]
  - name: "terms"
    purpose: "Confirm the rate and the start date with the agency."
    stage: "active"
    chance: 0.9
    outside: true
    sources: ["hubspot", "fireflies"]
    states: ["hire_day_rate", "hire_start_date"]
    titles:
      - "Terms with {party} for the {name} contractor"
      - "Confirming our offer for the {name} role"
      - "{Org} paperwork for the {name} contractor hire"
      - "{Company} offer via {party}: {name} role"
      - "Rate and dates with {contact} for {thing}"
      - "Closing the {name} contractor search with {party}"
    open:
      - "We'd like to go ahead with the contractor hire for {thing}."
      - "Good news on the contractor search for {thing}: we want your candidate."
      - "Let's pin down terms for the contractor hire on {thing}."
      - "We're ready to sign for the contractor hire on {thing}."
      - "Thanks for your patience with the contractor search for {thing}."
      - "Only the paperwork is left in the contractor search for {thing}."
      - "Here is where we stand on terms for the contractor hire on {thing}."
    points:
      - "Please put our cost code on every invoice, or it will [sit in a queue|come straight back]."
      - "Anything produced for {thing} belongs to {company}."
      - "We need the signed confidentiality form before we can [set up|arrange] access."
      - "We're taking this particular person, so no substitutes without asking us."
      - "Expenses need our okay in advance."
      - "Your standard notice clause is fine with us."
      - "Your draft has our company name [misspelled|wrong] on the signature page."
      - "Please thank the other candidates for us."
    exchanges:
      - ["Can I tell the candidate today?", "Please do, as long as they know that it isn't final until both sides have signed.", "Of course, I'll call them this afternoon."]
      - ["Do you want to use our contract template or yours?", "Yours is fine, with our confidentiality page added at the end. That's quicker for us to get signed."]
      - ["Are weekly timesheets all right?", "Yes. Get them to us by {day} and they won't hold up the invoice."]
      - ["When do you expect to have it signed on your side?", "By {day}, unless the legal review turns something up. If it does, I'll call you the same day."]
      - ["Can I release the runner-up? They have another offer waiting.", "Please hold on until the agreement is signed. I'll push it through as fast as I can."]
      - ["Does the contractor need to bring anything on arrival?", "Just photo ID for the badge. We supply whatever the work on {thing} takes."]
    objections:
      - ["Your payment terms are slower than we like.", "They're the same for every supplier, and I can't move them. I can see that invoices don't sit around.", "All right, we can work with that."]
      - ["We'd normally ask for a commitment to extend.", "I can't give one before any work is done.", "Understood, we'll leave that clause out."]
    next: ["return the signed agreement by {day}", "send you our invoicing details", "mark up your draft", "send the confidentiality form for signature", "write a welcome note for you to pass on", "get you our cost code"]
  - name: "scope"
    purpose: "Go over the contractor's work plan and the time it needs."
    stage: "active"
    chance: 0.3
    sources: ["linear", "jira", "google_drive", "hubspot"]
    revises: ["hire_length"]
    titles:
      - "Work plan for the {name} contractor"
      - "{Org} statement of work for {thing}"
      - "Scope check on the {name} contractor hire"
      - "What the {org} contractor will do on {thing}"
      - "Budget line for the {name} role with {party}"
      - "Milestones for the {org} contractor on {thing}"
    open:
      - "We went through the work plan for {event} on {day}."
      - "Finance asked for the particulars of {event}."
      - "Here is the scope for {event} as it stands."
      - "The statement of work for {event} is ready to read."
      - "We've put milestones against {event}."
      - "A short planning note on {event}."
      - "{Colleague} helped us [cost|break down] the work behind {event}."
    points:
      - "The list of jobs on {thing} is now in priority order."
      - "Anything marked nice-to-have [probably won't happen|is unlikely to get done]."
      - "The last stretch of the contract is kept free for handover."
      - "{Party} has the same version of the plan as we do."
      - "Each milestone ends in something we can look at."
      - "{Colleague} thinks the estimates are [optimistic|on the low side], so we'll check them at the first milestone."
      - "The plan [allows for|takes account of] public holidays."
      - "Other teams have already begun suggesting little extras."
    exchanges:
      - ["Is {party} okay with the plan?", "{Contact} read it on {day} and had no [comments|complaints], beyond asking for a copy of the final version."]
      - ["Is there room to add one small job to the plan?", "Only if something else comes off. Send it to me and I'll put it on the nice-to-have list for now."]
      - ["Has the contractor seen the work plan?", "The outline, yes. I expect they'll have opinions once they've seen {thing} up close."]
      - ["Does the budget cover everything in the plan?", "Yes, with [little|not much] to spare, so any extras would have to go back to Finance."]
      - ["What happens if the contractor finishes the list early?", "There's a second list of smaller jobs on {thing}, and they'd start at the top of that."]
      - ["Where did the estimates in the plan come from?", "{Colleague} and I went through the jobs one by one. They're rough, so tell me if any look wrong."]
    objections:
      - ["This is too detailed for someone who hasn't arrived yet.", "They can redraw it. Finance needs something to file.", "Mark it as a draft, then."]
      - ["The handover looks squeezed.", "The plan has them writing things up throughout, so the end should only be a walk-through.", "Okay, but I'd like to see the write-ups at each milestone."]
    next: ["send the plan to {contact}", "bring the budget line up to date", "put the milestones in the calendar", "go over the priorities with {colleague}", "file the statement of work", "ask {party} to confirm in writing"]
  - name: "arrival"
    purpose: "Close the search and get ready for the contractor's arrival."
    stage: "done"
    chance: 0.8
    sources: ["jira", "linear", "confluence"]
    states: ["hire_supervisor"]
    titles:
      - "Getting ready for the {name} contractor"
      - "Onboarding the {org} contractor for {thing}"
      - "{Name} role filled through {party}"
      - "Access and desk for the {org} contractor"
      - "Wrapping up the {name} contractor search"
      - "Before the {name} contractor from {party} arrives"
    open:
      - "{Event} is signed and done."
      - "We can close {event}."
      - "The paperwork for {event} came back on {day}."
      - "With {event} settled, what's left is getting ready."
      - "{Event} ended with our offer being accepted."
      - "A few practical things follow from {event}."
      - "Now that {event} is [over|wrapped up], we have someone to prepare for."
    points:
      - "The background check came back clear."
      - "The badge and accounts are requested, and will expire with the contract."
      - "{Colleague} has offered to show the contractor around the building."
      - "We're collecting our notes on {thing} in one folder for the contractor."
      - "The spare desk is covered in boxes and has to be cleared first."
      - "(system) Permissions for {thing} will be read-only to begin with."
      - "(equipment) The safety walk-through comes before any work on {thing}."
      - "{Party} has let the other candidates know."
    exchanges:
      - ["Will the contractor's access be working when they arrive?", "It should be. I've asked for it early so that I can try it myself beforehand."]
      - ["Should I invite the contractor to our team meetings?", "The ones about {thing}, yes. We're paying for their time, so leave them off the rest."]
      - ["Would you use {party} again?", "I would. {Contact} [chases hard|calls a lot], but listened to the brief and didn't waste our time."]
      - ["Is there anything the contractor should read before arriving?", "{Colleague} is picking out a few pages on {thing}. The rest makes more sense once they've seen the work."]
      - ["Has anyone ordered a laptop for the contractor?", "I put the request in on {day} and haven't heard back. If it's late, there's a loaner they can use."]
      - ["Could my team borrow the contractor for something else now and then?", "Sorry, no. The agreement only covers {thing}, and anything extra has to go through {party} in writing."]
    objections:
      - ["The first week is wall-to-wall introductions.", "I can drop half and let them find people as they need to.", "That would be better, thanks."]
      - ["I'm uneasy giving an outsider access to {thing}.", "They've signed the same confidentiality terms as we have, and access ends when they leave.", "Okay. Please make sure someone checks that it really does."]
    next: ["chase the laptop and badge", "clear the spare desk", "send arrival directions to {contact}", "collect our notes on {thing} in one place", "tell the front desk who to expect", "set up an introduction with {colleague}"]
talk:
  - ["Do contractors get a company email address?", "Yes, marked as external. It closes when the contract ends, so nothing important should live only there."]
  - ["Can I contact a candidate directly?", "Please go through {contact}. Our agreement says that all contact runs through the agency."]
  - ["What if I know someone who'd be good?", "Tell me before {party} finds them, or we pay for the introduction."]
  - ["How long do we keep resumes?", "Until the role is closed out, then they get deleted. That includes your downloads folder."]
  - ["Does a contractor count toward headcount?", "No, Finance books it as outside services."]
  - ["What happens if it doesn't work out?", "We give notice through {party} and pay for the time already worked. They handle the conversation with the person."]
  - ["Can we offer a good contractor a permanent job?", "There's a conversion fee, so talk to me before you drop any hints."]
  - ["Who checks the right to work?", "{Party} does, and we ask to see that it was done."]
  - ["Do contractors come to the all-hands?", "They're welcome for most of it, but we ask them to drop off before the financial update."]
  - ["Do we pay contractors for sick days?", "No, only for time worked. Anything beyond that is between them and {party}."]
  - ["Can a contractor order things for {thing}?", "They can recommend. One of us places the order."]
  - ["What's the quickest way to get an answer out of {party}?", "Phone {contact}, then confirm by email so that there's a record of what was agreed."]
outside_talk:
  - ["How would you describe the team?", "Friendly and fairly quiet. People are glad to help, but a newcomer has to ask, as they won't hover."]
  - ["Is there a dress code?", "Nothing formal. Whatever they'd wear to any other office is fine, and we provide any protective gear."]
  - ["Where do our invoices go?", "To accounts payable, with the timesheet. If they come to me they'll only get there later."]
  - ["What's your policy on background checks for contractors?", "We ask for the standard one for everybody. We only need to see the result, not the full report."]
  - ["Do you mind if a contractor bills through their own company?", "No, as long as our agreement is with you."]
  - ["What's the best way to reach you?", "Email. If it's urgent, call after {time}."]
  - ["Who covers when you're away?", "{Colleague} can take a message and usually knows where I've left things."]
  - ["Any other roles coming up?", "Nothing I can talk about. Let's see how this one goes."]
  - ["Is there overtime?", "We don't plan on any. It would have to be agreed in writing first."]
  - ["Can contractors keep copies of their work for a portfolio?", "Not of anything to do with {thing}, I'm afraid. They're welcome to describe the job in general terms."]
  - ["Do you give feedback on people you turn down?", "Always. It may be short, but it'll be specific."]
  - ["Is there parking for contractors?", "There's some, and it goes to whoever gets in early. The front desk can give them a visitor tag."]
  - ["Could we list {company} as a client on our site?", "I'd have to ask {boss}. Assume not for now."]
  - ["Do your contractors tend to get extended?", "Now and then. Please don't sell it to anyone that way."]
sections:
  - heading: "[Working with the agency|Agency ground rules]"
    sentences:
      - "All contact with candidates goes through {party}."
      - "{Contact} handles our account and [prefers|is quickest on] the phone."
      - "A candidate belongs to whoever introduced them first, so we note when each resume arrives."
      - "We answer every resume, even if the answer is one line."
      - "Only the person running the search talks about money."
      - "Calls from other agencies get a polite no."
  - heading: "[Scope of the role|What the role covers]"
    sentences:
      - "The role covers {thing} and the records that go with {them}."
      - "Side jobs for other teams are out of scope, however small."
      - "The contractor can propose spending but can't commit {company} to any."
      - "We keep one list of priorities, and the contractor works from the top."
      - "Nobody on staff reports to a contractor."
      - "Additions to the scope are agreed with {party} in writing."
  - heading: "[Fair interviews|How we interview]"
    sentences:
      - "Every candidate meets the same panel."
      - "Anyone who knows a candidate personally says so beforehand."
      - "We ask in advance whether people need any adjustments."
      - "Notes should be fit for the candidate to read."
      - "The most senior person gives their opinion last."
      - "Nothing a candidate produces in an interview is used for real work."
  - heading: "[Timesheets and invoices|Getting the agency paid]"
    sentences:
      - "We pay {party}, and {party} pays the contractor."
      - "An invoice without an approved timesheet goes back."
      - "Half days are recorded as half days."
      - "Expenses are passed on at cost, with receipts."
      - "Days when we are closed aren't billed."
      - "{Colleague} can [look up|find out] where an unpaid invoice is stuck."
  - heading: "[Handover|When the contract ends]"
    sentences:
      - "Everything written about {thing} lives in our folders from the beginning."
      - "Someone on staff repeats each routine job once while the contractor watches."
      - "Unfinished work is listed, with a note on how far it got."
      - "The contractor's access ends on the last working day."
      - "The badge and laptop come back to the front desk."
      - "We tell {party} honestly how the contract went."
checklists:
  - heading: "[Running the search|Search checklist]"
    sentences: ["Confirm the budget with Finance.", "Describe the work on {thing} in plain words.", "Check that the agreement with {party} is current.", "Block interview time before resumes arrive.", "Give every panelist the same scorecard.", "Ask {contact} for references.", "Get the terms in writing.", "Delete the resumes of people we turned down."]
  - heading: "[Before a contractor arrives|Arrival checklist]"
    sentences: ["Collect the signed confidentiality form.", "Ask {party} for the background check result.", "Request a badge and accounts, with an end date.", "Find a desk.", "Gather whatever is written down about {thing}.", "Tell the front desk.", "Pick a small first job.", "Book an early check-in with {contact}."]
