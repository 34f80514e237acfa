name: "maintenance"
weight: 1
natures: ["equipment", "system"]
counterpart: "vendor"
days: [8, 26]
leads_to: ["purchase", "migration", "decision"]
nouns: ["maintenance", "servicing"]
mentions:
  - "the maintenance on {thing} by {party}"
  - "the {name} maintenance with {party}"
  - "the servicing of {thing} by {party}"
  - "the {org} maintenance on {thing}"
events:
  - "the {when} {name} maintenance by {party}"
  - "the servicing of {thing} by {party} in {when}"
  - "the {when} maintenance on {thing} by {party}"
  - "the maintenance that {party} did on {thing} in {when}"
  - "the servicing of {thing} that we booked with {party} in {when}"
  - "the planned maintenance of {thing} by {party} in {when}"
recaps:
  - "{party} did [planned |scheduled |]maintenance on {thing}"
  - "we booked {party} for servicing of {thing}"
  - "{thing} had maintenance done by {party}"
  - "there was a maintenance job on {thing}, handled by {party}"
scenes:
  - "we had {party} lined up to do a routine tune-up on {thing}"
  - "it was time for {party} to do the regular upkeep on {thing}"
  - "we booked {party} for the usual once-over of {thing}"
  - "we were due for a regular checkup by {party} on {thing}"
  - "we arranged for {party} to do some preventive work on {thing}"
  - "a technician from {party} was scheduled for routine care of {thing}"
  - "{party} had a standard service call with us for {thing}"
reasons:
  - "I'm bringing the upkeep log up to date."
  - "The service history I inherited is incomplete."
  - "I'm planning preventive work and looking at what's been done."
  - "I look after the asset records these days."
  - "I want to know what a typical vendor visit involves."

attributes:
  maintenance_window:
    label: "downtime window"
    type: "quantity"
    unit: "hours"
    range: [2, 16, 1]
    revisable: true
    cues: ["window", "downtime", "out of service", "out of use", "unavailable"]
    say:
      - "The [downtime |booked ]window is {value}[| long]."
      - "The plan allows for {value} of downtime."
      - "The schedule has {thing} out of service for {value}."
      - "The job is booked with a window of {value}."
      - "Planned downtime comes to {value}[|, checks included]."
      - "From shutting down to handing back, the plan has {thing} unavailable for {value}."
      - "The booking takes {thing} out of use for {value}, [which includes some slack|start to end]."
    prompt: ["How long is the window?", "How much downtime is planned?", "How long are we without {thing}?", "How much time is blocked out?"]
    ask:
      - "How long was the downtime window for {event}?"
      - "How much downtime was planned for {event}?"
      - "How many hours out of service were allowed for {event}?"
      - "What was the length of the window booked for {event}?"
    follow: ["how long was the downtime window", "how much downtime was planned", "how many hours of downtime were booked"]
    reworded: ["how long did we expect everything to be off", "how much time was blocked out for the job", "for how long was everything meant to be shut off"]
    indirect: ["how much downtime was planned", "how many hours the window was"]
    terse: ["downtime window", "planned downtime"]
    answer: "The downtime window was {value}."
  maintenance_work_order:
    label: "work order number"
    type: "name"
    values: ["WO-#####", "WO-######", "SVC-#####"]
    cues: ["work order", "job number", "reference", "booked under"]
    say:
      - "The work order [number |]is {value}."
      - "[It|The job] is booked under {value}."
      - "The job number is {value}."
      - "{Value} is the work order [for this job|to quote]."
      - "All the paperwork carries the reference {value}."
      - "We opened work order {value} for the job[|, so that is the one to search for]."
      - "Anything to do with the job, from the booking to the bill, goes under work order {value}."
    prompt: ["Is there a work order?", "What's the job number?", "Which reference goes on the paperwork?", "What number is the job booked under?"]
    ask:
      - "What is the work order number for {event}?"
      - "Which work order covers {event}?"
      - "What job number was {event} booked under?"
      - "What reference is on the paperwork for {event}?"
    follow: ["what is the work order number", "what number was the job booked under", "which reference is on the paperwork"]
    reworded: ["what code would I look the job up by", "which identifier was the booking given", "what identifier did we file the job under"]
    indirect: ["which work order it was booked under", "the job number"]
    terse: ["work order[ number|]", "job number"]
    answer: "The work order is {value}."
  maintenance_preparation:
    label: "required preparation"
    type: "clause"
    cues: ["preparation", "prep", "beforehand", "prerequisite", "before work starts", "prepare"]
    values:
      - "write down every current setting and have it countersigned"
      - "send over the fault log for the past year"
      - "get a signed release from each team that is affected"
      - "finish or cancel every job still in progress"
      - "list every modification made since installation"
      - "(equipment) warn the security desk that alarms may go off"
      - "dig out the original installation documents"
      - "record a normal day's performance for comparison"
      - "(equipment) make sure that the technician can reach every part"
      - "(equipment) isolate the power and padlock the switch"
      - "(equipment) take the equipment out of use the evening before"
      - "(equipment) label every cable and connection"
      - "(equipment) photograph the serial plates and send them ahead"
      - "(equipment) count our spare parts and have them ready"
      - "(equipment) unlock the work area and any access panels"
      - "(equipment) arrange a stand-in for the length of the job"
      - "(equipment) take off any attachments that we added ourselves"
      - "(system) take a full backup and prove that it restores"
      - "(system) pause all of the scheduled overnight jobs"
      - "(system) create a temporary administrator login that expires by itself"
      - "(system) sign every user out and block new logins"
      - "(system) free up a fifth of the storage space"
      - "(system) export the list of users and their permissions"
      - "(system) switch off outgoing email notifications"
      - "(system) disconnect the links to our other systems"
      - "(system) freeze all changes to settings for two days"
    say:
      - "The [required |main ]preparation is to {value}."
      - "Our part of the prep is to {value}."
      - "The one prerequisite is that we {value}."
      - "Beforehand, the procedure calls for us to {value}."
      - "To prepare, we are [asked|required] to {value}."
      - "Before work starts, it falls to us to {value}."
      - "The job sheet lists one piece of preparation for our side, which is to {value}."
    prompt: ["What prep is planned before the work?", "Does anything have to be done beforehand?", "What has to happen before work starts?", "Are there any prerequisites for the job?"]
    ask:
      - "What preparation was required for {event}?"
      - "What did we have to do beforehand for {event}?"
      - "What was the prerequisite for {event}?"
      - "How were we asked to prepare for {event}?"
    follow: ["what preparation was required", "what did we have to do beforehand", "what was the prerequisite on our side"]
    reworded: ["what did we need to do to get ready", "what had to be taken care of on our side in advance", "which chore was ours ahead of the job"]
    indirect: ["what we had to do beforehand", "what prep was needed on our side"]
    terse: ["required [prep|preparation]"]
    answer: "The required preparation was to {value}."
  maintenance_escort:
    label: "person hosting the technician"
    type: "person"
    cues: ["point of contact", "host", "hosting", "escort", "supervise", "supervising"]
    say:
      - "The technician's point of contact on the day is {value}."
      - "{Value} is the named host for the technician."
      - "{Value} is down to supervise the work."
      - "The job of supervising the technician [goes|falls] to {value}."
      - "{Value} is hosting the technician on the day."
      - "We named {value} as host, which means staying within reach for as long as the technician is working."
      - "(equipment) The technician's escort [on site |]is {value}."
    prompt: ["Who's looking after the technician?", "Who is the technician's contact on the day?", "Who's supervising the work?", "Who's hosting the technician?"]
    ask:
      - "Who was the technician's point of contact during {event}?"
      - "Who was assigned to supervise {event}?"
      - "Who was the technician's host for {event}?"
      - "Who on our side was named to supervise the technician during {event}?"
    follow: ["who was the technician's point of contact on the day", "who was assigned to supervise the work", "who was the technician's host"]
    reworded: ["which of our people was meant to look after the technician", "who here had to keep an eye on the work", "who from our side was to stay with the technician"]
    indirect: ["who was [hosting|escorting] the technician", "who the technician's point of contact was"]
    terse: ["technician's [host|escort]"]
    answer: "The technician's host on the day was {value}."
  maintenance_finding:
    label: "main finding"
    type: "clause"
    cues: ["finding", "found", "turned up", "discovered", "uncovered"]
    say:
      - "The main finding was {value}."
      - "The technician [found|discovered] {value}."
      - "The [work|job] turned up {value}."
      - "The checks uncovered {value}."
      - "Most of it was in good order, but the technician found {value}."
      - "The only finding [of any weight|worth mentioning] was {value}."
      - "Partway through the routine checks, the technician discovered {value} and [stopped to show us|made a note of it]."
    prompt: ["Did the technician find anything?", "What turned up during the work?", "What was the main finding?", "Was there anything wrong with {thing}?"]
    ask:
      - "What did the technician find during {event}?"
      - "What was the main finding of {event}?"
      - "What problem turned up during {event}?"
      - "What was discovered during {event}?"
    follow: ["what did the technician find", "what was the main finding", "what problem turned up"]
    reworded: ["what did the technician see that was not right", "what defect came to light", "what did the technician say was wrong after taking a look"]
    indirect: ["what the technician [found|discovered]", "what problem they uncovered"]
    terse: ["[main|technician's] finding"]
    answer: "The main finding was {value}."
  maintenance_recommendation:
    label: "recommendation"
    type: "clause"
    cues: ["recommendation", "recommends", "recommended", "advice", "advises", "suggests"]
    say:
      - "The recommendation is to {value}."
      - "The [service |]report [recommends|suggests] that we {value}."
      - "The technician's advice was to {value}."
      - "The recommended course is to {value}."
      - "The report advises us to {value}[|, sooner rather than later]."
      - "The report has one real recommendation, which is to {value}."
      - "To keep it from becoming a bigger problem, the technician recommended that we {value}."
    prompt: ["What do they recommend?", "What's their advice?", "What does the report say we should do?", "Any recommendations?"]
    ask:
      - "What did the vendor recommend after {event}?"
      - "What was the recommendation from {event}?"
      - "What advice did we get following {event}?"
      - "What did the report on {event} suggest we do?"
    follow: ["what did the vendor recommend", "what was the vendor's advice afterward", "what was the recommendation in the report"]
    reworded: ["what did the technician tell us we ought to do next", "what course of action were we urged to take", "what did the supplier think we should do from then on"]
    indirect: ["what they recommended[ afterward|]", "what advice the vendor left us with"]
    terse: ["vendor's [recommendation|advice]"]
    answer: "The recommendation was to {value}."
  maintenance_cost:
    label: "invoiced cost"
    type: "quantity"
    unit: "$"
    range: [450, 8800, 10]
    cues: ["cost", "invoice", "invoiced", "bill", "billed", "charged"]
    say:
      - "The [invoice|bill] came to {value}."
      - "We were [billed|charged|invoiced] {value}[| for the job]."
      - "The total cost was {value}."
      - "The job cost {value}[|, all in]."
      - "The invoiced amount is {value}."
      - "With labor and the usual sundries added up, the bill for the work was {value}."
      - "The figure at the bottom of the invoice is {value}, tax included."
    prompt: ["What did the job cost?", "How much is the invoice?", "Do we know what they charged in the end?", "What did the bill come to?"]
    ask:
      - "How much did {event} cost?"
      - "What were we billed for {event}?"
      - "What was the invoice total for {event}?"
      - "How much did the vendor charge for {event}?"
    follow: ["how much did the job cost", "what did the invoice come to", "how much were we billed"]
    reworded: ["how much did we owe for the job", "what did the work set us back", "how much did we have to pay the supplier"]
    indirect: ["[what|how much] we were billed", "what the invoice came to"]
    terse: ["invoiced [cost|amount]", "final bill"]
    answer: "The invoiced cost was {value}."
  maintenance_next_date:
    label: "return visit date"
    type: "date"
    when: "future"
    revisable: true
    cues: ["return visit", "next visit", "due back", "follow-up visit", "next appointment"]
    say:
      - "The follow-up visit is [set|booked] for {value}."
      - "The next visit, a short check on the work, is on {value}."
      - "The technician is due back on {value}."
      - "{Value} is the date of the return visit."
      - "We have a return visit [penciled in|on the calendar] for {value}."
      - "The next appointment is {value}[|, and it should be a short one]."
      - "To see how things have held up, there is a return visit scheduled for {value}."
    prompt: ["When's the next visit?", "When is the technician due back?", "Is a return visit booked?", "Do we have a date for the follow-up visit?"]
    ask:
      - "When is the follow-up visit after {event}?"
      - "What date was set for the next visit following {event}?"
      - "When is the technician due back after {event}?"
      - "What is the date of the return visit after {event}?"
    follow: ["when is the return visit", "what date was set for the follow-up visit", "when is the technician due back"]
    reworded: ["when is the technician coming again", "what day did we book for the supplier to take another look", "when do we see the technician again"]
    indirect: ["when they're due back", "which day the return visit is"]
    terse: ["[return|next] visit date"]
    answer: "The return visit is set for {value}."

cases:
  - {maintenance_finding: "a safety warning that somebody had switched off", maintenance_recommendation: "restrict who can change the warning settings"}
  - {maintenance_finding: "signs of far heavier use than was planned for", maintenance_recommendation: "spread the heaviest work across the week"}
  - {maintenance_finding: "an undocumented modification by a previous supplier", maintenance_recommendation: "go back to the standard configuration"}
  - {maintenance_finding: "a component that its maker no longer supports", maintenance_recommendation: "budget for the successor component next year"}
  - {maintenance_finding: "(equipment) a hairline crack in a mounting bracket", maintenance_recommendation: "fit heavier brackets on both sides"}
  - {maintenance_finding: "(equipment) corrosion starting on some of the fittings", maintenance_recommendation: "treat the fittings and inspect them twice a year"}
  - {maintenance_finding: "(equipment) a cable rubbed almost through its insulation", maintenance_recommendation: "reroute the cabling through a protective sleeve"}
  - {maintenance_finding: "(equipment) a thick mat of dust behind the cover", maintenance_recommendation: "vacuum behind the cover once a month"}
  - {maintenance_finding: "(equipment) seals gone brittle from a harsh cleaning product", maintenance_recommendation: "switch to a mild, neutral cleaner"}
  - {maintenance_finding: "(equipment) several fasteners shaken loose by vibration", maintenance_recommendation: "install rubber dampers and locking washers"}
  - {maintenance_finding: "(equipment) scorch marks around one of the connectors", maintenance_recommendation: "have an electrician test the supply"}
  - {maintenance_finding: "(equipment) uneven wear from sitting slightly out of level", maintenance_recommendation: "have the mounting leveled and shimmed"}
  - {maintenance_finding: "(equipment) evidence of mice inside the housing", maintenance_recommendation: "close the openings with steel mesh"}
  - {maintenance_finding: "(equipment) a swollen backup battery well past its date", maintenance_recommendation: "change the battery every year regardless of condition"}
  - {maintenance_finding: "(equipment) a sensor reading consistently on the low side", maintenance_recommendation: "compare the sensor with a reference instrument every quarter"}
  - {maintenance_finding: "(equipment) a broken latch held shut with tape", maintenance_recommendation: "keep a small stock of spare latches on site"}
  - {maintenance_finding: "(equipment) moisture collecting inside one of the enclosures", maintenance_recommendation: "improve the ventilation around the equipment"}
  - {maintenance_finding: "(system) dozens of active logins belonging to former staff", maintenance_recommendation: "add login removal to the offboarding checklist"}
  - {maintenance_finding: "(system) years of old logs that nobody had cleared", maintenance_recommendation: "archive logs automatically after ninety days"}
  - {maintenance_finding: "(system) a security update that had silently failed to install", maintenance_recommendation: "confirm the version number after every update"}
  - {maintenance_finding: "(system) an administrator password still at its default", maintenance_recommendation: "move all administrator passwords into a vault"}
  - {maintenance_finding: "(system) an internal clock running several minutes slow", maintenance_recommendation: "sync the clock with a central time source"}
  - {maintenance_finding: "(system) a certificate only weeks away from expiring", maintenance_recommendation: "keep all expiry dates on a shared calendar"}
  - {maintenance_finding: "(system) error alerts going to a mailbox nobody reads", maintenance_recommendation: "send alerts to whoever is on duty"}
  - {maintenance_finding: "(system) thousands of duplicate records from an old import", maintenance_recommendation: "merge the duplicates and screen future imports"}
  - {maintenance_finding: "(system) a forgotten report running every five minutes", maintenance_recommendation: "give every scheduled report an owner and an end date"}
  - {maintenance_finding: "(system) test accounts with full access to real records", maintenance_recommendation: "do all testing on a separate copy"}
  - {maintenance_finding: "(system) backups stored on the same disk as the originals", maintenance_recommendation: "keep a second copy at another location"}
  - {maintenance_finding: "(system) several abandoned add-ons slowing everything down", maintenance_recommendation: "remove any add-on unused for six months"}

beats:
  - name: "planning"
    purpose: "Tell colleagues that routine work is due and how much downtime to plan for."
    stage: "open"
    sources: ["jira", "linear", "confluence", "google_drive"]
    states: ["maintenance_window", "maintenance_work_order"]
    titles:
      - "Planned {name} maintenance by {party}"
      - "{Party} is due to service {thing}"
      - "Book {party} for the {name} servicing"
      - "Heads up: {org} maintenance on {thing}"
      - "Downtime planning for the {org} {name} servicing"
      - "Routine work on {thing} with {party}"
    open:
      - "It is time to plan {event}."
      - "{Event} is due again."
      - "We are [arranging|setting up] {event}."
      - "Here is early warning of {event}."
      - "{Event} is coming up, and it means some downtime."
      - "{Contact} has sent us a reminder about {event}."
      - "We would like to get {event} done before things get busy."
    points:
      - "This is routine, and nobody has reported a problem with {thing}."
      - "Skipping it would put our support agreement with {party} in question."
      - "We are looking for the quietest slot, and will ask the teams affected before we fix it."
      - "{Party} books up quickly, so we should confirm soon."
      - "Anyone with a minor gripe about {thing} should mention it now, while we can add it to the list."
      - "{Colleague} has the report from last time."
      - "(equipment) The work is done in place, so nothing leaves the building."
      - "(system) {Party} does the work remotely, with one of us watching."
    exchanges:
      - ["Didn't we have this done only recently?", "I thought so too, but I checked the service log and it really is due. You may be thinking of a different job."]
      - ["Will customers notice the downtime?", "Not if we pick the slot well. Anything with a deadline will be done beforehand or moved to after the work."]
      - ["Is it in the budget?", "Yes, it's under routine upkeep. Only extra work beyond the standard list would need a separate approval."]
      - ["Could we do it ourselves and skip the booking?", "Parts of it, but then {party} wouldn't stand behind the result, and our agreement expects them to do it.", "Okay, then it isn't worth it."]
      - ["Can they look at other things while they're at it?", "Probably, if we tell them ahead of time. Send me what you have in mind and I'll ask {contact} what fits."]
      - ["Who needs to be told about the downtime?", "Everyone who works with {thing}, once when the slot is fixed and again the day before."]
    objections:
      - ["I don't like interfering with {thing} when everything works.", "I understand, but if we skip it we're more likely to get a failure at a time we didn't choose.", "All right, go ahead and book it."]
      - ["This is a bad month for it.", "Every month is bad for somebody, and it's already due. Tell me which days are worst for you and I'll avoid them.", "Just keep it away from month end."]
    next:
      - "agree on a slot with {contact}"
      - "warn the teams that rely on {thing}"
      - "dig out the last report from {party}"
      - "collect a list of quirks for the technician"
      - "put the downtime on the shared calendar"
      - "check what our agreement with {party} covers"
  - name: "arrangements"
    purpose: "Confirm the practical arrangements with the vendor."
    stage: "active"
    chance: 0.9
    outside: true
    sources: ["fireflies", "hubspot"]
    states: ["maintenance_preparation", "maintenance_escort"]
    titles:
      - "Arrangements with {party} for the {name} servicing"
      - "Confirming details for the {name} maintenance"
      - "{Company} and {party}: getting ready to service {thing}"
      - "Before your technician starts on {thing}"
      - "{Name} maintenance logistics with {contact}"
      - "Practical points for the {org} work on {thing}"
    open:
      - "We would like to confirm the arrangements for the {name} maintenance."
      - "Thank you for fitting in the servicing of {thing}."
      - "There are a few practical points to settle before the {name} servicing."
      - "We have read your job sheet for the maintenance on {thing}."
      - "Here is how things stand on our side for the {name} maintenance."
      - "We want to have everything ready for your technician before the servicing of {thing}."
      - "Our teams have been told about the {name} maintenance, so we are nearly set."
    points:
      - "Please send us the technician's name ahead of time."
      - "Anything beyond the routine work needs our agreement before it is started."
      - "If it looks like running over, we need to hear early."
      - "We have a short list of quirks that we would like looked at."
      - "We would like a written report afterward, even if it says that all is well."
      - "If the person who came last time is free, we would be glad to have them again."
      - "(equipment) Visitors sign in at the front desk and need photo ID."
      - "(system) Please do not open or copy any of our records beyond what the job needs."
    exchanges:
      - ["Has anything changed with {thing} since we last looked?", "Nothing that I know of. I'll ask the people who work with {thing} every day and let you know if they mention anything."]
      - ["Could we start a little earlier than planned?", "Possibly, but people have planned around the slot, so I'd have to warn them. Let me check and come back to you by {day}."]
      - ["Would you mind if we brought a trainee?", "Not at all, as long as we have the name in advance and they work alongside your technician."]
      - ["Will someone be there to sign at the end?", "Yes. We'll want to run a few checks of our own first, so please allow a little time for that."]
      - ["(equipment) Is there somewhere to park a van?", "Yes, there's space by the delivery entrance. Tell the front desk the plate number when you sign in."]
      - ["(system) Can we record the session?", "Yes, provided that we get a copy and it isn't shared outside your company."]
    objections:
      - ["Stopping for approval on every small extra will slow us down.", "A phone call is enough, and we'll make sure somebody picks up. We just don't want surprises on the invoice.", "That works for us."]
      - ["Last time our technician was kept waiting.", "I heard about that, and I'm sorry. This time we'll have everything ready before the start of the slot.", "Thank you, that will help."]
    next:
      - "send over our list of quirks"
      - "share a phone number for the day"
      - "confirm once our side is ready"
      - "return the signed job sheet"
      - "(equipment) let the front desk know"
      - "check in the day before"
  - name: "reminder"
    purpose: "Remind the people affected and confirm how long they will be without the thing."
    stage: "active"
    chance: 0.3
    sources: ["jira", "confluence", "linear"]
    revises: ["maintenance_window"]
    titles:
      - "Reminder: {party} is servicing {thing} soon"
      - "Plan around the {org} {name} maintenance"
      - "Final schedule for the {org} work on {thing}"
      - "Doing without {thing} while {party} works"
      - "{Name} downtime notice ({org} servicing)"
      - "Last call before the {org} {name} maintenance"
    open:
      - "This is a reminder about {event}."
      - "{Event} is nearly here."
      - "We have gone over the timing of {event} with {contact}."
      - "For anyone who missed it, {event} is going ahead."
      - "Here is the schedule to plan around for {event}."
      - "Please read this if {event} affects your work."
      - "The details of {event} are settled."
    points:
      - "Anything that needs {thing} should be done early or left until afterward."
      - "We will say when it is over, so there is no need to keep checking."
      - "Team leads are asked to tell anyone who does not read announcements."
      - "{Party} has confirmed that their technician is booked."
      - "Please leave the technician in peace, however quick the question."
      - "{Colleague} is collecting any real emergencies."
      - "(equipment) {Thing} will be marked as out of use, and that applies to everybody."
      - "(system) Unsaved work will be lost when the session starts."
    exchanges:
      - ["Can I squeeze one job in just before the work starts?", "Yes, if it's completely finished by the start. Anything still running will have to be stopped and redone afterward."]
      - ["What if they finish early?", "Then the all-clear goes out early. Please don't plan on it, though, because the checks at the end can take a while."]
      - ["Has anyone told the people who work late?", "Not directly, so thanks for the reminder. I'll ask their team lead to bring it up at the next handover."]
      - ["Is there a fallback while the work is going on?", "There's a stopgap. It's slow, so save it for things that can't wait."]
      - ["Could it still be called off?", "Only if something urgent comes up on our side. In that case we'd tell everyone right away and rebook with {contact}."]
      - ["Do I need to do anything for this?", "Just leave {thing} alone from the start of the slot until you get the all-clear from me."]
    objections:
      - ["This is the first my team has heard of it.", "It was on the calendar, but I should have come and told you. What does it clash with?", "Nothing we can't move. Just tell us next time."]
      - ["That's a long time to be without {thing}.", "It's what {party} says the job needs, and I don't want them hurrying.", "Okay, we'll plan other work for that stretch."]
    next:
      - "check the calendar entry"
      - "put up a notice about {thing}"
      - "go around the team leads in person"
      - "confirm the start with {contact}"
      - "send the all-clear when it is over"
      - "print the fallback instructions"
  - name: "visit"
    purpose: "Report that the work is done and what the technician saw."
    stage: "active"
    sources: ["jira", "linear", "google_drive"]
    states: ["maintenance_finding"]
    titles:
      - "{Party} has finished with {thing}"
      - "{Name} back in use after {org} servicing"
      - "Notes from the {org} {name} maintenance"
      - "How the {org} work on {thing} went"
      - "All clear on {thing} after {org} maintenance"
      - "{Name} servicing log: {org} technician"
    open:
      - "{Event} is done."
      - "We are back to normal after {event}."
      - "Here are our notes from {event}, ahead of the official report."
      - "{Event} went ahead as booked."
      - "The technician has wrapped up {event}."
      - "{Event} was mostly uneventful."
      - "Thanks to everyone who worked around {event}."
    points:
      - "{Thing} {is} back in use."
      - "We ran our own checks before signing anything."
      - "The technician was [thorough and not very talkative|thorough, and happy to explain things]."
      - "People kept clear while the work was going on, which the technician appreciated."
      - "Our list of quirks was gone through, and most turned out to be normal."
      - "The written report from {party} is still to come."
      - "(equipment) The service record for {thing} has been signed and dated by the technician."
      - "(system) The access we gave {party} has been closed again."
    exchanges:
      - ["Is it safe to carry on as normal?", "Yes, we checked before the technician finished. If anything seems different over the next few days, let us know right away."]
      - ["Did the technician start on time?", "Yes, a little early in fact. We were ready, so no time was lost at the start."]
      - ["Is there anything in this that should worry us?", "Nothing that needs action today. We'll know more when the written report arrives and we can see what they advise."]
      - ["Do we have our own record of what was done?", "Yes, we took notes as the work went along. They're in the folder, so we can compare them with the report."]
      - ["Did they try to sell us anything?", "No, they stuck to the job. Anything extra would have to come to us as a written quote anyway."]
      - ["Is there a backlog from the downtime?", "A small one. {Colleague} thinks it'll be gone by {day}."]
    objections:
      - ["We should be catching these things ourselves.", "Maybe, but nobody here looks that closely. It's why we have {party} in.", "I'd still like a look at our own checks."]
      - ["I wouldn't have signed before seeing the report.", "I only signed that they'd done the work and that we could use {thing} again.", "Oh. That's fine, then."]
    next:
      - "chase {contact} for the written report"
      - "update the service log for {thing}"
      - "keep an eye on {thing} through {day}"
      - "take the notices down"
      - "file the signed job sheet"
      - "tell {boss} how it went"
  - name: "report"
    purpose: "Go through the vendor's written report and note when they come back."
    stage: "active"
    chance: 0.9
    sources: ["google_drive", "confluence", "fireflies", "jira"]
    states: ["maintenance_recommendation", "maintenance_next_date"]
    titles:
      - "Service report from {party} on {thing}"
      - "What {party} says about {thing}"
      - "Going through the {org} {name} report"
      - "{Name} maintenance: summary of the {org} report"
      - "Actions after the {org} servicing of {thing}"
      - "Condition of {thing} according to {party}"
    open:
      - "The written report on {event} has arrived."
      - "We have read the report on {event}, and this is a summary."
      - "Here is the short version of the paperwork from {event}."
      - "{Contact} has sent the write-up of {event}."
      - "There are a few things to decide following {event}."
      - "The report on {event} holds no great surprises."
      - "We have compared our own notes on {event} with the official ones."
    points:
      - "Most of the report is the standard checklist, with comments on only a few lines."
      - "It matches what the technician told us at the time."
      - "Overall, {party} considers {thing} to be in [fair|reasonable] shape."
      - "Nothing in it requires us to stop using {thing}."
      - "We have not yet committed to anything that it proposes."
      - "The report lists each check that was done and who did it."
      - "It is filed with the earlier ones, in case the insurer ever asks."
      - "{Contact} has offered to talk us through the technical parts."
    exchanges:
      - ["Is the advice sound, or are they drumming up work?", "Sound, I think. {Colleague} read it and agrees."]
      - ["What happens if we don't act on the advice?", "Probably nothing for a while, but it would be noted again next time, and it would look bad if something then went wrong."]
      - ["How does the report compare with last time?", "It's hard to compare directly, because they've changed the form. Nothing that was fine last time seems to have got much worse."]
      - ["Does {boss} need the whole report?", "The first page will do. It has the summary, and the rest is the checklist behind it."]
      - ["Is anything missing from the report?", "One box on the checklist is blank. We've asked {contact} whether that means it was fine or wasn't checked."]
      - ["Who decides whether we act on the advice?", "{Boss} does, once we've worked out what it would involve and who would have to do it."]
    objections:
      - ["They always come up with something to recommend.", "They do, but the technician showed us this one at the time, and I agree that it needs attention.", "Okay, that's different."]
      - ["I'd like another firm's opinion.", "That would probably be more trouble than following the advice.", "Let's see what's involved first, then."]
    next:
      - "work out what following the advice would take"
      - "send {boss} the first page"
      - "file the report with the records for {thing}"
      - "put the next visit on the calendar"
      - "send {contact} our questions"
      - "open a ticket for the recommendation"
  - name: "invoice"
    purpose: "Check the vendor's invoice against the work and pass it for payment."
    stage: "done"
    chance: 0.85
    sources: ["hubspot", "jira", "google_drive"]
    states: ["maintenance_cost"]
    titles:
      - "{Org} invoice for the {name} servicing"
      - "OK to pay {party} for {thing}"
      - "Closing out the {org} {name} maintenance"
      - "Bill from {party} for work on {thing}"
      - "{Name} maintenance spend with {party}"
      - "Payment check: {org} servicing of {thing}"
    open:
      - "The invoice for {event} is in."
      - "All that is left of {event} is paying for it."
      - "We have checked the bill for {event}."
      - "Accounts payable has asked us to confirm the bill for {event}."
      - "We are closing the books on {event}."
      - "The bill for {event} has arrived."
      - "Here is the money side of {event}."
    points:
      - "The time billed matches the job sheet that we signed."
      - "The rates are the ones in our agreement with {party}."
      - "It comes out of the upkeep budget for {thing}."
      - "Any further work would be priced separately."
      - "There is a small line for sundries, which our agreement allows."
      - "Their bank details are the same as last time."
      - "It can go in the normal payment run."
      - "We would use {party} again."
    exchanges:
      - ["Is the invoice about what we expected?", "Near enough. The rates are the agreed ones, and the time matches what we saw on the day."]
      - ["Anything on it we didn't agree to?", "No. We went through it line by line against the job sheet, and everything on it was either routine or agreed."]
      - ["Has the invoice been entered already?", "Not by me. Check with {colleague} before you enter it, because it went to both of us and we don't want to pay twice."]
      - ["Do they give anything for paying early?", "No, we asked {contact} about that. It's the same amount either way, so it can wait for the normal run."]
      - ["Can I close the job?", "As soon as the payment is scheduled. Make sure that the invoice is filed with the job sheet first."]
      - ["Should next year's budget assume the same?", "Allow a little more. Their rates are reviewed every year, and there may be some extra work by then."]
    objections:
      - ["It seems a lot for something that wasn't broken.", "It's the agreed rate, and they did everything on the sheet.", "I'd still like to compare prices before next year."]
      - ["I'd hold payment until we're sure that all is well with {thing}.", "We've had no trouble since, and I want them to answer the phone when we need them.", "Fair. Pay it."]
    next:
      - "pass the invoice for payment"
      - "record the spend against {thing}"
      - "close the work order"
      - "tell {contact} that payment is on its way"
      - "note the figure for next year's budget"
      - "file the invoice with the job sheet"
  - name: "feedback"
    purpose: "Thank the vendor and say what should be the same or different next time."
    stage: "done"
    chance: 0.5
    outside: true
    sources: ["fireflies", "hubspot"]
    titles:
      - "Feedback for {party} on the {name} servicing"
      - "Thanks for the work on {thing}"
      - "{Name} maintenance debrief with {contact}"
      - "How {thing} {has} been since the servicing"
      - "{Company} and {party}: after the {name} maintenance"
      - "For next time: {org} and {thing}"
    open:
      - "Thank you for the recent servicing of {thing}."
      - "You asked how things have been since the {name} maintenance."
      - "We have a little feedback on the {name} servicing, most of it good."
      - "Now that the maintenance on {thing} is behind us, a few thoughts for next time."
      - "We have had time to live with the results of the {name} servicing."
      - "Everything has been quiet since the maintenance on {thing}."
      - "We wanted to round off the {name} maintenance properly."
    points:
      - "Please pass our thanks to your technician, who was [careful and patient|a pleasure to have around]."
      - "Nobody here has reported any trouble with {thing} since."
      - "A plain-language summary at the top of your reports would get them more readers."
      - "More notice of your available slots would help us a great deal."
      - "We appreciated being shown things as the work went along."
      - "We are still discussing what to do about the points that were raised."
      - "Reminders should go to our team address, in case one of us is away."
      - "If there are simple checks we could do between visits, we would like to learn them."
    exchanges:
      - ["Would you be happy to have the same technician again?", "Yes, gladly. It saves time on both sides when the person already knows how we're set up."]
      - ["Could we use you as a reference?", "Probably, but I'd have to ask {boss} first. Tell me who would be calling and I'll get you an answer."]
      - ["Is there anything else of yours we could look after?", "Not at the moment, thanks. If that changes when we review our contracts, I'll ask you for a quote."]
      - ["Have your people noticed any difference?", "Nobody has mentioned anything, which is what we hope for after routine work. I'll tell you if that changes."]
      - ["Would you fill in our customer survey? It's only a few questions.", "Sure, send me the link. I'll ask the people who were affected on the day for their comments first."]
      - ["Did the slot suit you?", "Yes, it caused less disruption than we feared. Let's aim for the same part of the week next time."]
    objections:
      - ["We'd be happier if you acted on our advice before we come again.", "Understood. I can't promise that until {boss} has weighed in.", "Let us know either way."]
      - ["Our report format is fixed by head office, I'm afraid.", "That's fine. A few lines in the cover note, saying what matters most, would do just as well.", "Yes, I can do that."]
    next:
      - "send over our team address"
      - "fill in the survey"
      - "ask {boss} about acting as a reference"
      - "report back on what we decide"
      - "share our busy periods for the coming year"
      - "get in touch if anything changes with {thing}"

talk:
  - ["Who keeps the service history for {thing}?", "{Colleague} does, in the shared folder. Each job has its sheet, report and invoice filed together."]
  - ["Why do we use {party} for this?", "They already know {thing}, and they've been quick to respond whenever we've needed them."]
  - ["What reminds us when servicing is due?", "There's a recurring entry on the team calendar, and {contact} usually gets in touch around the same time."]
  - ["Can the technician be left alone?", "No. One of us stays within reach the whole time."]
  - ["Who can agree to extra work on the spot?", "Only {boss}. Anyone else should take down the details and call before the technician starts on it."]
  - ["Does the insurer care about servicing?", "They can ask for the records after a claim, so we keep the signed sheets even for uneventful visits."]
  - ["Are emergency calls covered by our agreement too?", "Yes, but at a higher rate than booked work, so it's worth saving anything that can wait for a planned visit."]
  - ["How much life is left in {thing}?", "We don't have a firm view. The service reports are the best guide, and we look at them together at budget time."]
  - ["What if we have to cancel a visit?", "Tell {contact} as early as you can. Late cancellations get billed."]
  - ["Do we do anything ourselves between visits?", "Only basic checks that don't need any special knowledge. There's a sheet for them in the shared folder."]
  - ["Is there ever a good time for downtime?", "Not really, but the middle of the month is usually quietest. We ask the teams affected before confirming anything."]
  - ["Where's the documentation for {thing}?", "In the shared folder, next to the service history. Ask {party} if you need something newer."]
outside_talk:
  - ["How heavily do you use {thing} these days?", "Every working day. More than when we started with you."]
  - ["Should routine paperwork still come to you?", "Yes, please. Copy our team address as well, so that it gets seen if I'm out."]
  - ["Where should invoices go?", "To accounts payable, with a copy to me. Without the work order on them they bounce."]
  - ["Are there times of year we should avoid?", "Month end, always. I can send you the rest."]
  - ["Does anyone else work on {thing}?", "Our own people do the day-to-day things. Anything deeper we leave to you."]
  - ["Do you keep your own log?", "We do, and you're welcome to read it. It has anything odd that people have noticed between visits."]
  - ["Do you need our insurance certificate again?", "Only if it has changed since the last one you sent."]
  - ["Any plans to replace {thing}?", "Nothing decided. You'd hear in good time."]
  - ["Who can authorize extra work?", "{Boss} can. Come to me first and I'll get you an answer quickly."]
  - ["Do you want reports on paper?", "No need, email is fine. We file everything electronically, and it's easier to pass around."]
  - ["Would you consider a longer agreement?", "Send something over and I'll read it. No promises."]
  - ["Do our people need to sign anything?", "A confidentiality form, the first time. It's one page."]
  - ["Have you got our emergency number?", "Yes, it's posted where the whole team can see it. Let us know if it ever changes."]
  - ["May we take pictures for our records?", "Of {thing}, yes. Keep people and customer details out of them."]
sections:
  - heading: "[What routine servicing covers|Scope of the work]"
    sentences:
      - "{Party} works from a standard list for {thing}, which we can add to."
      - "Small adjustments are made on the spot and noted on the job sheet."
      - "Anything larger is priced first and done separately."
      - "Day-to-day care remains our job."
      - "(equipment) Parts that are taken out stay with us unless we agree otherwise."
      - "(system) Moving to a new major version is never part of a routine session."
  - heading: "[Scheduling|Choosing a slot]"
    sentences:
      - "We avoid month end and the days around public holidays."
      - "Teams that rely on {thing} are asked before a slot is confirmed."
      - "We do not have two important things serviced at once."
      - "The slot includes time for our own checks at the end."
      - "If the work threatens to overrun, we decide whether to stop or carry on."
      - "A postponed job is rebooked in the same conversation."
  - heading: "[Access and supervision|Rules for outside technicians]"
    sentences:
      - "We know the technician's name before the day."
      - "Access is limited to what the job needs and ends when the job does."
      - "Nobody lends a technician their own badge or password."
      - "Someone from {company} is within reach throughout."
      - "Either side can stop the work if something looks unsafe."
      - "{Party} has to tell us before sending a subcontractor."
  - heading: "[Handing back|Return to use]"
    sentences:
      - "The technician shows us {thing} working before leaving the job."
      - "We then try an ordinary piece of work ourselves."
      - "Any setting that was changed is written down with its old value."
      - "We sign for what we saw, and note anything that we did not."
      - "One person gives the all-clear, and until then the notices stay up."
      - "Oddities in the first few days go straight to {contact}."
  - heading: "[Records|Paperwork]"
    sentences:
      - "Each job leaves a signed sheet, a report and an invoice, which are filed together."
      - "The service history stays with us for as long as we have {thing}."
      - "Advice that we decide against is recorded with the reason."
      - "We keep our own copies, whatever {party} holds."
      - "{Colleague} checks the log for gaps [each quarter|before year end]."
      - "No invoice is paid without a matching job sheet."
checklists:
  - heading: "[Before the work|Getting ready]"
    sentences:
      - "Confirm the slot with {contact}."
      - "Reread the last report on {thing}."
      - "Ask regular users for any quirks they have noticed."
      - "Announce the downtime, and repeat it the day before."
      - "Get the technician's name."
      - "Do whatever the job sheet asks of us."
      - "Check that the fallback still works."
      - "Make sure {boss} can be reached about extras."
  - heading: "[After the work|Closing the job]"
    sentences:
      - "Try {thing} on an ordinary task."
      - "Ask what was changed and write it down."
      - "Read the job sheet before signing it."
      - "Withdraw any access given to {party}."
      - "Send the all-clear."
      - "Update the service log."
      - "Match the invoice to the job sheet."
      - "Book the next visit."
