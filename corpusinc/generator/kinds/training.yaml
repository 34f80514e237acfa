name: "training"
weight: 0.8
natures: ["system", "equipment", "process", "program", "offering"]
counterpart: "firm"
days: [16, 30]
leads_to: ["policy", "audit", "experiment"]
nouns: ["training", "workshop"]
mentions:
  - "the {name} training with {party}"
  - "the {org} training on {thing}"
  - "the {org} workshop on {thing}"
  - "our workshop with {party} on {thing}"
  - "the training on {thing} from {party}"
  - "the staff training with {party} on {thing}"
events:
  - "the {when} {name} training with {party}"
  - "the {org} workshop on {thing} in {when}"
  - "the {when} training on {thing} from {party}"
  - "the training that {party} ran on {thing} in {when}"
  - "the workshop on {thing} that we booked with {party} in {when}"
  - "the training that {party} gave on {thing} in {when}"
recaps:
  - "{party} ran [a workshop|training] for us on {thing}"
  - "we booked training on {thing} with {party}"
  - "there was a workshop on {thing}, taught by {party}"
  - "staff had training from {party} [on|about] {thing}"
scenes:
  - "we got {party} to teach our staff about {thing}"
  - "some of us were signed up for a class with {party} on {thing}"
  - "we lined up an instructor from {party} to get people up to speed on {thing}"
  - "{party} was doing the teaching for a course on {thing}"
  - "{party} was booked to give our people lessons on {thing}"
  - "staff were being coached by {party} in {thing}"
  - "we arranged tuition from {party} covering {thing}"
reasons:
  - "I'm updating the staff learning records."
  - "I'm thinking of arranging something similar for my group."
  - "I'm comparing the courses we've bought in."
  - "Professional development is on my plate this quarter."
  - "I wasn't in the class and I'm curious."
attributes:
  training_trigger:
    label: "reason for the course"
    type: "clause"
    cues: ["trigger", "triggered", "prompted", "reason", "because", "why"]
    values:
      - "three colleagues gave a new hire three different answers"
      - "the person everyone used to ask moved to another department"
      - "a staff survey ranked the subject as the least understood"
      - "half the team had joined since the subject was last taught"
      - "an outdated cheat sheet turned up in daily use"
      - "one vacation brought the work to a standstill"
      - "the same beginner's mistake appeared in several departments at once"
      - "our insurer asked for proof that staff had been taught"
      - "a departing employee said nobody had ever shown them the basics"
      - "supervisors were spending their afternoons redoing other people's work"
      - "two merged teams found that they followed different instructions"
      - "a manager could not answer a simple question from the board"
      - "the subject came up in nearly every annual review"
      - "a spot check found staff relying on guesswork"
      - "new hires were taking months to work unaided"
      - "the only written guide turned out to skip a chapter"
      - "(system) people were keeping private spreadsheets to avoid logging in"
      - "(system) someone overwrote the shared settings without noticing"
      - "(equipment) an operator was seen skipping the shutdown steps"
      - "(equipment) most repair calls turned out to be handling errors"
      - "(process) a skipped step went unnoticed for a whole month"
      - "(program) managers were giving staff wrong information about eligibility"
      - "(offering) a customer understood our terms better than we did"
      - "(offering) several quotes went out with conditions we no longer offer"
    say:
      - "We [asked for|arranged] the course because {value}."
      - "The trigger for the course was that {value}."
      - "What prompted the course was that {value}."
      - "The [main |]reason for a course on {thing} is that {value}."
      - "As for why we wanted a course, {value}."
      - "A course on {thing} had been talked about for a while, and it became urgent because {value}."
      - "Team leads asked for the course because {value}."
    prompt: ["What made us decide on a course?", "Why a course, and why now?", "What was the trigger for the course?", "Did something happen to prompt this?"]
    ask:
      - "What triggered {event}?"
      - "Why did we arrange {event}?"
      - "What prompted us to set up {event}?"
      - "What was the reason for {event}?"
    follow: ["what triggered the course", "why did we arrange the course", "what prompted us to set up the course"]
    reworded: ["what made us think staff needed teaching", "what had happened to make lessons seem necessary", "how did the gap in people's knowledge come to light"]
    indirect: ["why we arranged it", "what prompted the course"]
    terse: ["reason", "trigger"]
    answer: "The trigger for the course was that {value}."
  training_seats:
    label: "class size"
    type: "quantity"
    unit: "people"
    range: [6, 24, 1]
    revisable: true
    cues: ["seats", "places", "class size", "attendees", "headcount"]
    say:
      - "The course is planned around a class size of {value}."
      - "Class size is {value}."
      - "There are seats for {value} in the course."
      - "For the course on {thing}, we asked for places for {value}."
      - "The headcount for the course comes to {value}, all departments together."
      - "Going by who deals with {thing} in a normal week, we put the class size at {value}."
      - "The course has places for {value}[ in total|]."
    prompt: ["How many seats are there in the course?", "What's the class size?", "How many people can we send?", "What headcount is the course for?"]
    ask:
      - "How many seats did we plan for {event}?"
      - "What was the class size for {event}?"
      - "How many places did we ask for in {event}?"
      - "What was the planned headcount for {event}?"
    follow: ["how many seats did we plan for", "what was the class size", "how many places did we ask for"]
    reworded: ["how many of our people was there room for", "how big a group were the lessons meant for", "how many staff could we send"]
    indirect: ["how many [seats|places] we planned for", "how big the class was to be"]
    terse: ["class size", "number of [seats|places]"]
    answer: "The class size was {value}."
  training_format:
    label: "course format"
    type: "clause"
    cues: ["format", "delivered", "structured", "runs as", "taught as"]
    values:
      - "one full day in our largest meeting room"
      - "two half days, back to back in the same week"
      - "three short morning sessions held online"
      - "a classroom morning followed by an afternoon of practice"
      - "a day at the provider's own classroom"
      - "self-paced reading followed by one live session"
      - "four lunchtime sessions on consecutive days"
      - "small groups rotating through practice stations"
      - "one group briefing followed by coaching in pairs"
      - "the same half day repeated for early and late staff"
      - "a day of case studies in a rented hotel room"
      - "an instructor shadowing staff, then a group class"
      - "two online afternoons with homework between them"
      - "a single long morning with two instructors"
      - "a hybrid day, with remote staff joining by call"
      - "a beginners' half day and an advanced half day"
      - "(system) a guided day in a practice account"
      - "(equipment) a hands-on day next to the equipment itself"
      - "(process) a start-to-finish simulation using last month's paperwork"
      - "(offering) a day of mock customer conversations"
    say:
      - "The course format is {value}."
      - "Course format: {value}."
      - "The course runs as {value}."
      - "The course on {thing} is [delivered|taught] as {value}."
      - "We [went with|settled on] {value} as the format."
      - "Of the options on offer, the format that [fit|suited] our calendars best was {value}."
      - "The teaching is structured as {value}."
    prompt:
      - "Which format did we settle on for the course?"
      - "Can you confirm how the course is being delivered?"
      - "What format do you have down for the course?"
      - "Which of the course formats won in the end?"
    ask:
      - "What was the format of {event}?"
      - "How was the teaching structured in {event}?"
      - "Which format did we settle on for {event}?"
      - "In {event}, how was the course delivered?"
    follow: ["what was the course format", "how was the course delivered", "how was the teaching structured"]
    reworded: ["what shape did the lessons take", "how were the classes laid out", "what kind of sessions did people sit through"]
    indirect: ["how the course was [structured|delivered]", "what format it took"]
    terse: ["[course |]format"]
    answer: "The course format was {value}."
  training_fee:
    label: "course fee"
    type: "quantity"
    unit: "$"
    range: [2200, 12500, 50]
    revisable: true
    theirs: true
    cues: ["fee", "price", "cost", "costs", "quoted"]
    say:
      - "The course fee is {value}."
      - "The course costs {value} [in total|all in]."
      - "The price for the whole group is {value}, materials included."
      - "The course on {thing} is quoted at {value}."
      - "The course is a flat fee of {value}[, before tax|]."
      - "With preparation, teaching and handouts rolled into one line, the total cost comes to {value}."
      - "The order form puts the course fee at {value}."
    prompt:
      - "Can you confirm the fee for the course?"
      - "What total do you have down for the course?"
      - "Which price for the course did we end up at?"
      - "What fee is on the order form?"
    ask:
      - "What was the fee for {event}?"
      - "What was the total cost of {event}?"
      - "What price were we quoted for {event}?"
      - "How much were we charged for {event}?"
    follow: ["what was the fee", "how much did the course cost", "what was the total price"]
    reworded: ["how much did the provider charge us", "what was the bill for the teaching", "how much did the lessons take out of the budget"]
    indirect: ["what the course cost", "how much we were quoted"]
    terse: ["[course |]fee", "price"]
    answer: "The course fee was {value}."
  training_booking:
    label: "booking reference"
    type: "name"
    values: ["BK-#####", "CRS-####", "EDU-#####", "CL-######"]
    cues: ["booking", "reference", "booked", "confirmation"]
    say:
      - "The booking reference is {value}."
      - "The course is booked under {value}."
      - "Booking reference: {value}."
      - "The confirmation number for the course on {thing} is {value}."
      - "Anything about the course, invoice included, should carry the reference {value}."
      - "The booking number, which Finance will need for the invoice, is {value}."
      - "The booking confirmation came through with the number {value}."
    prompt: ["What's the booking reference?", "Is there a confirmation number?", "What reference is the course booked under?", "Which reference goes on the paperwork?"]
    ask:
      - "What was the booking reference for {event}?"
      - "What confirmation number did we get for {event}?"
      - "Which reference was on the booking for {event}?"
      - "Do we have a booking number for {event}?"
    follow: ["what was the booking reference", "what was the confirmation number", "what number was the course booked under"]
    reworded: ["what code identifies our reservation", "which identifier would I give the provider to find our order", "what number was our reservation filed under"]
    indirect: ["what reference it was booked under", "the confirmation number"]
    terse: ["[booking reference|confirmation number]"]
    answer: "The booking reference was {value}."
  training_assessment:
    label: "assessment method"
    type: "clause"
    cues: ["assessment", "assessed", "pass", "tested", "exam", "graded"]
    values:
      - "an open-book quiz built from our own examples"
      - "a one-on-one conversation with the instructor"
      - "a routine job done while the instructor watches"
      - "a short lesson given back to the group"
      - "a written case with several mistakes to find"
      - "a one-page guide written for a new colleague"
      - "a timed multiple-choice paper with no notes allowed"
      - "a role-play with the instructor as a confused colleague"
      - "a sample of real work sent in for marking"
      - "a set of jumbled steps to put in order"
      - "a paired task in which each checks the other"
      - "the same questionnaire taken before and after"
      - "a workbook handed in and marked overnight"
      - "a flowchart drawn from memory and explained aloud"
      - "a critique of a deliberately bad worked example"
      - "a round of what-if questions drawn from a deck"
      - "(system) a list of jobs to finish in a practice account"
      - "(equipment) a supervised start-up and shutdown from memory"
      - "(process) a full run-through with one surprise thrown in"
      - "(program) a batch of sample applications to accept or refuse"
      - "(offering) a mock quote prepared for an awkward customer"
    say:
      - "The assessment for the course is {value}."
      - "Assessment method: {value}."
      - "Attendees are [assessed|tested] through {value}."
      - "To pass, people have to get through {value}."
      - "In place of a formal exam, the course has {value}."
      - "To get a certificate, attendees have to pass an assessment, which is {value}."
      - "Knowledge of {thing} is assessed through {value}."
    prompt: ["How are people assessed?", "What does it take to pass the course?", "What's the assessment?", "What kind of test is there at the end of the course?"]
    ask:
      - "How were attendees assessed in {event}?"
      - "What was the assessment for {event}?"
      - "What did people have to do to pass {event}?"
      - "In {event}, how were people tested?"
    follow: ["how were attendees assessed", "what did people have to do to pass", "what was the assessment"]
    reworded: ["how did staff have to prove what they had learned", "what did it take to earn the certificate", "how did the instructor check that the lessons had sunk in"]
    indirect: ["how attendees were [assessed|tested]", "what it took to pass"]
    terse: ["assessment method"]
    answer: "Attendees were assessed through {value}."
  training_feedback:
    label: "main feedback"
    type: "clause"
    cues: ["feedback", "comment", "comments", "attendees said", "forms", "reaction"]
    values:
      - "the examples were too tidy to resemble real work"
      - "the best material was rushed at the very end"
      - "the instructor's stories taught more than the slides"
      - "the handouts were too small to read"
      - "beginners were lost while old hands were bored"
      - "there was too little time for questions"
      - "the one-page summary was worth the whole course"
      - "managers should have been made to attend too"
      - "the opening history lesson could have been skipped"
      - "the instructor used different terms from the ones we use"
      - "hearing how other departments work was the most useful part"
      - "the breaks were too few and too short"
      - "the course should be offered in everyone's first month"
      - "the section on common mistakes deserved twice the time"
      - "it was a relief to ask basic questions without embarrassment"
      - "the same few voices took up most of the discussion"
      - "(system) the screenshots came from an older version"
      - "(equipment) the diagrams showed a different model from ours"
      - "(offering) the part on handling pushback was the most useful"
    say:
      - "The main feedback was that {value}."
      - "The most common comment was that {value}."
      - "More than anything else, attendees said that {value}."
      - "Top comment on the forms: {value}."
      - "The reaction that came up again and again was that {value}."
      - "On the feedback forms, most people wrote that {value}."
      - "Feedback on the course [boils|comes] down to this: {value}."
    prompt: ["What did attendees say about the course?", "What was the main feedback?", "Was there a common theme in the feedback forms?", "Which comment came up most?"]
    ask:
      - "What was the main feedback on {event}?"
      - "What did attendees say most often about {event}?"
      - "Which comment came up most after {event}?"
      - "What was the most common reaction to {event}?"
    follow: ["what was the main feedback", "which comment came up most", "what was the most common reaction from attendees"]
    reworded:
      - "what did the people who went mostly think of the lessons"
      - "what opinion did most participants share afterward"
      - "what did staff keep telling us once the class was over"
    indirect: ["what attendees mostly said about it", "what the main feedback was"]
    terse: ["[main|attendee] feedback"]
    answer: "The main feedback was that {value}."
  training_refresher:
    label: "refresher date"
    type: "date"
    when: "future"
    revisable: true
    cues: ["refresher", "follow-up", "recap"]
    say:
      - "The refresher is on {value}."
      - "Refresher date: {value}."
      - "A follow-up session is [set|scheduled] for {value}."
      - "We have {value} down for the {name} refresher."
      - "The group meets again for a recap on {value}."
      - "To go over the material again, a short refresher is in the calendar for {value}."
      - "The follow-up class on {thing} falls on {value}."
    prompt:
      - "Which date should I hold for the refresher?"
      - "Is there a date for the follow-up session?"
      - "When does the group meet again?"
      - "Can you confirm the date of the refresher?"
    ask:
      - "What refresher date was set after {event}?"
      - "When was the follow-up session to {event} due?"
      - "For {event}, when was the refresher scheduled?"
      - "What date did we pick for the recap of {event}?"
    follow: ["when was the refresher scheduled", "what date was set for the follow-up session", "when was the recap session"]
    reworded: ["when was the group due to go over the material again", "what day was picked for brushing up later", "when were people meant to come back for a top-up"]
    indirect: ["when the refresher was [scheduled|due]", "which day the recap was set for"]
    terse: ["refresher date", "recap session date"]
    answer: "The refresher was set for {value}."
beats:
  - name: "proposal"
    purpose: "Explain why staff need a course and how many should go."
    stage: "open"
    sources: ["confluence", "google_drive", "linear", "jira"]
    states: ["training_trigger", "training_seats"]
    titles:
      - "Proposal: {name} training with {party}"
      - "Getting {party} to teach {thing}"
      - "Who needs the {org} {name} workshop"
      - "A proper course on {thing} from {party}"
      - "Training request for {thing} ({org})"
      - "Planning the {name} workshop with {party}"
      - "Should we bring in {party} for training on {thing}?"
      - "{Org} training on {thing}: who should go"
    open:
      - "We're [setting up|organizing] {event}."
      - "Here is the [case for|idea behind] {event}."
      - "{Event} is going ahead."
      - "We got a yes on {day} for {event}."
      - "Planning has [started|begun] for {event}."
      - "Before the invitations go out, some background on {event}."
      - "We have a first plan for {event}."
    points:
      - "{Colleague} took a course from {party} at a previous job and [recommends them|thought it was good]."
      - "People who deal with {thing} every week get priority for places."
      - "The course counts as working time."
      - "Being put on the list says nothing about anyone's performance."
      - "We thought about teaching the course ourselves, but nobody has time to prepare."
      - "Team leads will need to arrange cover, and should start thinking about that [now|early]."
      - "There's room for the course in the learning budget."
      - "{Contact} at {party} sounded [sensible|practical] on the phone."
      - "We have asked {party} for a syllabus and will pass it around when it comes."
      - "It would help to hear which parts of {thing} people would most like covered."
      - "We are trying to keep clear of the busiest weeks for each team."
      - "Managers are welcome to put names forward, but should ask the person first."
      - "Nobody will be expected to study in their own time."
    exchanges:
      - ["Is the course mandatory, or can people opt out?", "It's expected of anyone whose team lead puts their name down. If the timing is a real problem, we'll find a swap."]
      - ["How did we end up choosing {party} to teach it?", "They asked [good|sensible] questions about how we handle {thing}. The others just sent a brochure."]
      - ["Can I come even though I don't work with {thing} much?", "I'll put you on the waiting list. Regular users go first, but a place often frees up.", "[Works for me|That's fine], thanks."]
      - ["Do the people who've been here for years have to go too?", "We'd like them there. Newer people copy what they do, so it helps if everyone has heard the same thing."]
      - ["Has {boss} seen the plan for the course?", "Yes, on {day}. The only question was who covers the everyday work while people are in class."]
      - ["Are part-timers included?", "Yes. If the course falls outside their usual hours, they're paid for the extra time."]
      - ["Will it be about how we do things, or a general course?", "I've asked for it to be built around our own work with {thing}. We'll see how far {party} can go with that."]
      - ["What if more people want to go than there's room for?", "Then we keep a waiting list and talk to {party} about running it again."]
      - ["Who covers my work while I'm there?", "That's for your team lead to arrange. Tell me if it turns into a problem and I'll have a word."]
    objections:
      - ["An outsider won't know how we handle {thing}.", "We'll brief the instructor beforehand and give them real examples of ours to work from.", "Okay, as long as it isn't their standard deck with our logo on it."]
      - ["This is a bad month to take people off their work.", "I asked the team leads and every month has something. We'll avoid taking a whole team at once.", "Give us plenty of notice, at least."]
    next: ["ask team leads for names", "get an outline from {contact}", "check the calendar for clashes", "write down what people should know about {thing}", "ask {colleague} what belongs in the course", "start a waiting list"]
  - name: "scoping"
    purpose: "Agree the shape and price of the course with the provider."
    stage: "active"
    outside: true
    sources: ["fireflies", "hubspot"]
    states: ["training_format", "training_fee"]
    titles:
      - "Scoping the {name} training with {party}"
      - "{Org} outline for the {name} workshop"
      - "{Company} and {party}: course on {thing}"
      - "Format and fee for the {name} training"
      - "Going over the {name} syllabus with {contact}"
      - "What we need from {party} on {thing}"
      - "{Party}: outline for the {name} training"
    open:
      - "Thanks for the outline of the training on {thing}."
      - "We've read your proposal for the workshop on {thing}."
      - "We'd like to settle the details of the training on {thing}."
      - "Your plan for the workshop on {thing} is close to what we want."
      - "Here's our understanding of the training on {thing}, so you can correct it."
      - "We have a few [thoughts|requests] before you build the workshop on {thing}."
      - "Good to be talking specifics about the training on {thing}."
    points:
      - "Please go easy on icebreakers, as these people already know each other."
      - "We'd like to keep the materials for internal use."
      - "{Colleague} can show your instructor how we [deal with|handle] {thing} today."
      - "If you see us doing something [odd|unwise], please say so."
      - "We'd like to know who the instructor is before we sign."
      - "Anything we share about {thing} is confidential."
      - "Please leave out the slides about your other courses."
      - "One invoice afterward is easiest for our Finance people."
      - "Experience in the group is mixed, so please don't assume that everyone knows the vocabulary."
      - "Examples from our own work will go down better than invented ones."
      - "Please tell us early if attendees need to bring or prepare anything."
      - "We'd like to read the materials beforehand, mainly to check that the terms match ours."
    exchanges:
      - ["Can you send us your current instructions for {thing}?", "Yes, by {day}. Don't expect anything polished."]
      - ["How do people feel about coming? It helps us to pitch the opening.", "Most are looking forward to it. One or two think they know it all already, so real examples will help."]
      - ["Would you like us to issue certificates at the end?", "Yes please, one for each person. We keep them in the staff files."]
      - ["Can we talk to a couple of attendees beforehand?", "Of course. Start with {colleague}, who knows the everyday work and will be frank with you."]
      - ["Is there anything you'd rather the instructor stayed away from?", "Only naming names when you talk about mistakes. The people involved may well be in the class."]
      - ["How soon can you confirm?", "By {day}, I hope.", "We'll pencil the instructor in until then."]
      - ["Does anyone in the group need adjustments?", "We'll ask when the invitations go out, and let you know in good time."]
      - ["Who should we go to with practical questions?", "Send them to me. If it's about the detail of {thing}, I'll bring in {colleague}."]
    objections:
      - ["That's a lot of ground to cover in the time.", "Tell us what you'd cut and we'll probably agree.", "I'll mark up the outline."]
      - ["We don't usually hand over our slides.", "We'd only use them in-house, and a read-only copy is fine.", "That we can do."]
    next: ["send you our notes on {thing}", "return the outline with comments", "introduce you to {colleague}", "get the order form signed", "send you the job titles of the people coming", "confirm our availability by {day}"]
  - name: "joining"
    purpose: "Confirm the booking and tell attendees what to expect."
    stage: "active"
    chance: 0.9
    sources: ["confluence", "google_drive", "jira", "hubspot"]
    states: ["training_booking", "training_assessment"]
    titles:
      - "{Name} training with {party} is booked"
      - "What to expect at the {org} {name} workshop"
      - "Joining notes for the {name} training"
      - "{Org} course on {thing}: attendee details"
      - "Before the {name} workshop with {party}"
      - "Confirmed: {party} is teaching {thing}"
      - "Joining details: {org} training on {thing}"
    open:
      - "{Event} is [booked|confirmed]."
      - "Invitations for {event} went out on {day}."
      - "Here's what attendees should know about {event}."
      - "The order form for {event} is signed."
      - "We have the final outline for {event}."
      - "A few practical notes ahead of {event}."
      - "People keep asking what {event} involves, so here it is in one place."
    points:
      - "Everyone should bring one real question about {thing}."
      - "Anyone who can't make it should tell us early, as there's a waiting list."
      - "{Party} has the attendee names, spelled as they'll appear on certificates."
      - "Attendees should turn on their out-of-office replies and leave messages until afterward."
      - "Results from the course don't go into performance reviews."
      - "The instructor has had a [briefing|long chat] with {colleague}."
      - "Requests for adjustments can go privately to us or straight to {contact}."
      - "The instructor starts on time, so please be ready a few minutes early."
      - "The calendar invitation is the one to trust if anything else disagrees with it."
      - "Team leads have the list and know who will be away from their usual work."
      - "No question about {thing} is too basic for this course."
      - "Materials come from {party}, so there's nothing to print."
    exchanges:
      - ["What happens to someone who doesn't pass the course?", "They get another try with the instructor. Results only go to the person and their manager."]
      - ["Can I skip the parts of the course that I already know?", "Please stay for all of it. {Party} only issues a certificate for full attendance."]
      - ["Can I swap with {colleague}?", "Yes, just tell me so that {party} has the right name."]
      - ["Will the course be recorded for people who can't make it?", "No, people ask better questions when it isn't. The materials will be shared afterward."]
      - ["Do I need to know anything about {thing} already?", "Nothing beyond what you've picked up on the job."]
      - ["I never got the invitation, am I on the list?", "You are, so it may have gone to junk. I've just sent it again.", "Got it now, thanks."]
      - ["What if something urgent comes up partway through?", "Step out if you really must, and tell the instructor. Your team has been asked not to interrupt you."]
      - ["Can I send a question ahead?", "Please do. I'm collecting them for {contact}, without names."]
    objections:
      - ["Assessing adults on their own job feels a bit much.", "It's as much a check on whether {party} taught it well, and nobody gets ranked.", "Put it that way in the invitation."]
      - ["I can't be out of reach for the whole course, too much comes through me.", "Give {colleague} your number for real emergencies.", "All right, I'll try."]
    next: ["send a reminder on {day}", "chase the people who haven't accepted", "pass the order form to Finance", "send {contact} everyone's questions about {thing}", "check that each team has cover", "share the outline with attendees"]
  - name: "numbers"
    purpose: "Check the attendee list before the course."
    stage: "active"
    chance: 0.3
    sources: ["google_drive", "linear", "jira"]
    revises: ["training_seats"]
    titles:
      - "Attendee list for the {org} {name} training"
      - "Headcount for the {name} workshop"
      - "Numbers for {party}: {name} training"
      - "Who's going to the course on {thing}"
      - "{Name} training roster for {contact}"
      - "Roster check for the {org} workshop"
    open:
      - "We've been through the roster for {event}."
      - "{Contact} wants final names for {event}."
      - "Here is where sign-ups stand for {event}."
      - "Team leads have all answered about {event}."
      - "The attendee list for {event} closes on {day}."
      - "A quick word on numbers for {event}."
      - "We checked the list for {event} against the vacation calendar."
    points:
      - "Every team that deals with {thing} has someone going."
      - "Names can still be swapped until {day}."
      - "A tentative reply counts as a no."
      - "{Colleague} is keeping the attendee list, so all changes should go there."
      - "{Party} needs names in time to prepare materials."
      - "Anyone who drops out should tell us, so that the place can go to someone else."
      - "We've checked that no team is left short while the course is on."
      - "One person was on the list twice, which we've corrected."
    exchanges:
      - ["Has {party} seen the attendee list?", "{Contact} saw it on {day} and only asked for job titles, to get the examples right."]
      - ["Am I on the attendee list? I can't remember if I replied.", "You are, your team lead put you down. Tell me soon if that's a problem."]
      - ["What happens to the place if someone is sick on the day?", "We offer it to the first name on the waiting list and let {contact} know about the swap."]
      - ["Can someone listen in without taking up a place?", "{Contact} would rather not have observers, since it makes the others less willing to speak up."]
      - ["Has everybody replied to the invitation?", "They have now. A few only answered after I went through their team leads."]
      - ["Where's the list kept?", "In the course folder. Please ask {colleague} before editing it, since {party} works from the same copy."]
    objections:
      - ["It's always the same people who get sent on courses.", "I went by who works with {thing}. Tell me who I've missed.", "I'll send you a name."]
      - ["We're closing the list too early.", "{Party} has to prepare, and swaps are still allowed.", "Okay, I can live with that."]
    next: ["send the roster to {contact}", "tidy up the calendar invitation", "tell the waiting list where they stand", "check name spellings with {colleague}", "confirm cover with team leads", "chase the tentative replies"]
  - name: "debrief"
    purpose: "Report how the course went and what attendees thought."
    stage: "active"
    sources: ["confluence", "google_drive", "fireflies"]
    states: ["training_feedback"]
    titles:
      - "How the {name} training with {party} went"
      - "Feedback on the {org} {name} workshop"
      - "{Name} training debrief and open questions"
      - "What people made of the {org} course"
      - "After the {name} workshop with {party}"
      - "Attendee comments on the {name} training"
      - "{Org} training on {thing}: notes afterward"
    open:
      - "{Event} is behind us."
      - "We've read the feedback forms from {event}."
      - "Here's how {event} went."
      - "{Event} finished on {day}."
      - "Enough people have answered to say something about {event}."
      - "Some notes on {event} while it's fresh."
      - "We're collecting what we learned from {event}."
    points:
      - "Nearly everyone who signed up [came|took part]."
      - "The feedback forms were anonymous, and {colleague} has typed them up."
      - "The instructor passed us a list of questions about {thing} that only we can answer."
      - "Our own instructions for {thing} need correcting in {few} places."
      - "One person was called away partway through and will need to catch up."
      - "{Party} sends results to each person privately."
      - "It's too early to tell whether habits will change."
      - "Thanks are due to the people who covered for everyone else."
      - "We've asked each attendee to pass one useful thing on to their own team."
      - "The materials are in the shared folder, for internal use only."
      - "Some people wrote a line on the form and others filled the page."
      - "We'll ask team leads in a while whether they notice any difference with {thing}."
      - "Attendance still has to be entered in people's learning records."
    exchanges:
      - ["Did everyone fill in a feedback form?", "Most did, after a reminder. We'll take late ones until {day} and then close it."]
      - ["Will {party} get to see what people wrote?", "They get a summary, with anything that could point to a person taken out."]
      - ["Were there any problems getting people released for the course?", "Not really. The team leads had arranged cover, and it mostly held."]
      - ["I had to miss the course, is there a way to catch up?", "Start with the materials in the course folder. {Colleague} has offered to go through questions after that."]
      - ["Can I see the raw forms?", "Sure, they're in the course folder."]
      - ["Is anyone doing anything differently with {thing} yet?", "It's too soon to say. We'll ask the team leads once people have had some ordinary weeks back at work."]
      - ["Did the managers who went fill in the same form?", "Yes, and theirs are mixed in with the rest. I couldn't tell you which they are."]
      - ["Is there anything you'd organize differently?", "I'd send the invitations sooner. Finding a time that suited every team was most of the work."]
    objections:
      - ["Forms filled in straight afterward don't tell us much.", "Agreed. I'll ask team leads what they notice later on.", "Good, that would tell us more."]
      - ["People will be back to old habits by {day}.", "Some will. Correcting our own instructions should help.", "Then do that first."]
    next: ["summarize the forms for {boss}", "correct our instructions for {thing}", "answer the questions we parked", "thank the people who covered", "arrange a catch-up for anyone who missed part", "go through the notes with {colleague}"]
  - name: "wrap_up"
    purpose: "Close out with the provider and fix a date for a refresher."
    stage: "done"
    chance: 0.85
    outside: true
    sources: ["hubspot", "fireflies"]
    states: ["training_refresher"]
    titles:
      - "Wrapping up the {name} training with {party}"
      - "{Name} refresher and certificates from {party}"
      - "Thanks and loose ends: {name} workshop"
      - "{Company} and {party} after the {name} course"
      - "Closing out the {name} training with {contact}"
      - "What's left from the {org} {name} workshop"
      - "{Party}: loose ends after the {name} training"
    open:
      - "Thank you for running the training on {thing}."
      - "A few loose ends remain from the workshop on {thing}."
      - "We're closing out the training on {thing} at our end."
      - "Now that the workshop on {thing} is over, let's sort out what follows."
      - "Please pass our thanks to your instructor for the training on {thing}."
      - "We've had time to digest the workshop on {thing}."
      - "There's not much left to do on the training for {thing}."
    points:
      - "Certificates can come to us in one batch."
      - "Your invoice is with Finance for the next payment run."
      - "We'll collect questions about {thing} as they come up and send them together."
      - "Please delete the internal documents we lent you once you're done with them."
      - "We still need your attendance sheet for our records."
      - "One last name on your list is misspelled, so please hold that certificate for now."
      - "Please don't add our staff to your mailing list."
      - "We'd welcome anything your instructor noticed about how we work."
      - "Please check with us before naming {company} as a client."
      - "An editable copy of the handouts would let us keep them in step with {thing}."
      - "If your contact for us changes, please let us know who takes over."
    exchanges:
      - ["Would you be willing to give us a short testimonial?", "I'd need to ask {boss} first, since it would have our name on it. I'll let you know."]
      - ["Did the course materials reach you all right?", "They did, on {day}, thanks. They're in a folder that only our staff can open."]
      - ["Should we plan on the same instructor next time?", "Yes please, it saves explaining {thing} again."]
      - ["Would it be useful if I sent over our other courses?", "Not just yet, thanks. We'd like to see what people do with this one before we plan another."]
      - ["Do you want the certificates on paper, or is electronic enough?", "Electronic is fine, as one file per person if you can.", "No problem, you'll have them by {day}."]
      - ["Is anything missing from our invoice?", "Not that I've heard. If Finance needs anything more, I'll tell you right away."]
      - ["May attendees write to the instructor directly?", "We'd prefer that questions come through us, so that everyone gets to see the answers."]
      - ["How long should we keep the attendee list?", "Only as long as you need it for the certificates and the refresher, please."]
    objections:
      - ["We can't answer questions by email indefinitely.", "Understood. We'll bundle them and keep it short.", "That's fine, then."]
      - ["We'd normally keep a copy of your examples.", "We'd rather you didn't, they're internal.", "No problem, we'll delete them."]
    next: ["send you a summary of the forms", "check that your invoice gets paid", "confirm the list of names for the certificates", "hand out the certificates", "send you our leftover questions on {thing}", "check your attendance sheet against our list"]
  - name: "records"
    purpose: "File the records and materials so that others can use them."
    stage: "done"
    chance: 0.45
    sources: ["confluence", "jira", "linear", "google_drive"]
    titles:
      - "Materials from the {org} {name} training"
      - "Filing the {name} workshop records"
      - "{Name} training: notes for next time"
      - "Where to find the {org} course on {thing}"
      - "Staff records for the {org} {name} training"
      - "Passing on what {party} taught about {thing}"
    open:
      - "Everything from {event} is now filed."
      - "Here's what we're keeping from {event}."
      - "The paperwork for {event} is nearly finished."
      - "Some notes on {event} for whoever organizes the next one."
      - "Staff records now show {event}."
      - "We spent part of {day} tidying up after {event}."
      - "The materials from {event} are now in the learning folder."
    points:
      - "The materials belong to {party} and stay inside {company}."
      - "Attendance is recorded in each person's file."
      - "{Colleague} is turning the class notes into something a new hire can use."
      - "Older guides to {thing} have gone to the archive."
      - "Next time we should ask team leads about dates earlier."
      - "We've kept the waiting list for next time."
      - "Individual results are visible only to the person and their manager."
      - "Attendees have been asked to show one colleague each what they learned."
    exchanges:
      - ["Can people who didn't attend read the course materials?", "Yes, they're open to all staff. They just can't be shared outside {company}."]
      - ["Does reading the materials count as having done the course?", "No, only attendance goes on the staff record. We can add names to the list for next time."]
      - ["What would you do differently if we ran the course again?", "Ask for names earlier. Chasing team leads for the attendee list took longer than everything else."]
      - ["Do the certificates expire?", "{Party} doesn't put an end date on them. We note when each was issued, in case anyone asks."]
      - ["Can I send the slides to a friend at another company?", "Sorry, no. They belong to {party}, and we told {contact} that they'd stay internal."]
      - ["Will new hires get any of this?", "A short version, once {colleague} has written it."]
    objections:
      - ["Nobody is ever going to open that folder.", "I'm linking it from the instructions for {thing}, which people do open.", "That should help."]
      - ["I liked the old guide.", "It's still in the archive, but parts of it are out of date. Tell me what you used and I'll carry it over.", "Mostly the summary at the front."]
    next: ["link the materials from our {name} instructions", "finish the staff records", "archive the old guides", "read the short version from {colleague}", "add {party} to our list of providers", "close the budget line"]
talk:
  - ["Does course time count as work time?", "Yes, all of it, including any preparation that the instructor asks for."]
  - ["Whose budget do courses come from?", "The learning budget. Your team only loses the hours."]
  - ["Can temps attend these?", "If they work with {thing} and there's room."]
  - ["Does a course go on my record?", "Attendance goes in your staff file, along with the certificate if there is one."]
  - ["What if {party} teaches something that contradicts our instructions?", "Follow ours and tell me. One of them needs fixing."]
  - ["Do we always use an outside firm?", "Only when nobody here has time to teach it well."]
  - ["Can I claim a book on the subject?", "Ask your manager. It's usually a yes."]
  - ["Should managers sit in on these?", "As students, sure. If they only observe, everyone else stops asking questions."]
  - ["What if the instructor cancels?", "{Party} sends another or finds a new slot, at their expense."]
  - ["Who do I tell about access needs?", "Me or {contact}, whichever you prefer. You don't have to give a reason."]
  - ["Can I list a course like this on my resume?", "Of course. Use the course title as {party} gives it, so that it matches the certificate."]
  - ["Where do old course materials end up?", "In the learning folder. {Colleague} [weeds|clears] it now and then."]
outside_talk:
  - ["Do you prefer in-house courses to sending people on public ones?", "Usually, yes. People get more out of it when the examples are our own."]
  - ["Who do we call if you're out?", "{Colleague}, who can find me or the answer."]
  - ["Does your confidentiality form cover our other instructors too?", "It covers your whole firm, so nobody has to sign again if you send someone else."]
  - ["Where should invoices go?", "Straight to accounts payable. Copy me and I'll keep an eye on it."]
  - ["May we take photos for our website?", "No, sorry. People haven't agreed to that."]
  - ["Do all your teams use the same terms for {thing}?", "Not quite, it varies by team. {Colleague} can explain any that you run into."]
  - ["Can we email attendees directly?", "About the course, yes. Please copy me."]
  - ["Do you need documents from us in any particular format?", "PDF is easiest for us to file. There's no need to put our branding on anything."]
  - ["Is there a day of the week when you're hard to reach?", "{Day} is always busy for us. Otherwise we're flexible."]
  - ["How often do you bring in outside teachers?", "A few times a year, when we can't do a subject justice ourselves."]
  - ["Do managers get to see results?", "Only for their own people. We don't circulate a table."]
  - ["Can we use real examples from {company}?", "With us, yes, once names are removed. Please don't take them to other clients."]
  - ["Would you like to hear when we update our course materials?", "Yes please, if it affects what we were taught. Just send it to me and I'll pass it on."]
  - ["Do you need our insurance certificate?", "Finance will ask for it sooner or later, so yes please."]
sections:
  - heading: "[Who should attend|Audience]"
    sentences:
      - "The course is meant for people who deal with {thing} as part of their job."
      - "Team leads put names forward for each course."
      - "Length of service is no reason to be left off."
      - "Part-time staff are paid for any extra hours."
      - "We avoid taking a whole team away at once."
      - "Unused places go to the waiting list in order."
  - heading: "[What we want from it|Aims]"
    sentences:
      - "People should be able to handle everyday questions about {thing} unaided."
      - "Attendees should learn to recognize when to stop and ask."
      - "We want the reasons behind the steps explained, since those are what people remember."
      - "Rare cases can be looked up and don't have to be memorized."
      - "(offering) Anyone who talks to customers should be able to explain {thing} in plain words."
      - "Nobody is expected to come out an expert."
  - heading: "[Working with the provider|Provider]"
    sentences:
      - "{Contact} is our contact at {party}."
      - "One person here speaks to the provider, so that requests don't cross."
      - "We see the outline before anything is taught."
      - "Names are removed from any examples that we share."
      - "A different instructor needs our agreement."
      - "We pay after the teaching is done."
  - heading: "[Absence and cover|If someone can't attend]"
    sentences:
      - "Cover is arranged by the attendee's own team."
      - "A place can be handed to a colleague if we're told."
      - "Attendees aren't expected to keep up with messages."
      - "Someone who misses a part can catch up from the materials."
      - "Nobody is asked to come in from vacation."
      - "Team leads shouldn't pull anyone out of a course for routine work."
  - heading: "[Records and materials|What we keep]"
    sentences:
      - "We record who attended and who taught."
      - "Certificates go in staff files."
      - "Materials from {party} are for internal use only."
      - "Where course materials differ from our own instructions for {thing}, ours apply until corrected."
      - "Attendees' opinions are collected without names."
      - "{Colleague} can help find anything from an earlier course."
checklists:
  - heading: "[Organizer's checklist|Setting up a course]"
    sentences: ["Write down what people need to know about {thing}.", "Get the outline from {party} in writing.", "Read the cancellation terms.", "Collect names from team leads.", "Ask about access needs.", "Send invitations that block the whole time.", "Give {contact} a phone number that gets answered.", "Send a reminder the day before."]
  - heading: "[After any course|Closing out]"
    sentences: ["Get the attendance sheet from {party}.", "Collect the forms before people forget.", "List the questions nobody could answer.", "Check our instructions for {thing} against what was taught.", "File the materials.", "Hand out certificates.", "Match the invoice to the order form.", "Thank whoever covered."]
