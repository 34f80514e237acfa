# Runbooks for recurring tasks, by kind or by nature. Each has a heading, a line on when to use it, and its steps.
# A page gives all the steps of one. They hold at any stage, and never hint at the value of a kind's attribute.

audit:
  - |
    [Preparing someone for an interview|Before a colleague meets {party}|Briefing an interviewee]
    This is to put people at ease, and never to script what they tell {contact}.
    Tell them what {party} is looking at, and why they were picked.
    Have them reread our procedure for {thing}.
    Ask them to tell {contact} what really happens, even where it differs.
    Arrange for {who} to sit in and take notes.
    Afterward, put anything that they promised to send on {board}.
    Thank them, and file the notes in {store}.
  - |
    [Answering an evidence request|When the auditors ask for something|Handling a request from {party}]
    Use this for every request from {party}, [however small|including spoken ones].
    Enter the request on {board}, in the words that {contact} used.
    Check that it concerns {thing} and the period under review. If not, ask {me}.
    [Pull|Take|Get] the [item|document|evidence] from its original source, [not from|and not from] [an email|someone's copy].
    [Note|Write down|Record] how it was [produced|obtained|extracted], [including|with] any filters.
    Have {who} check it for personal details that weren't requested.
    Save a copy in {store}, named with the request number.
    Share it with {contact} and mark the request as sent.
change_request:
  - |
    [Finding what a change touches|Checking for knock-on effects|Impact check]
    Do this for any change to {thing}, including one that looks small.
    Search {store} for "{name}", and list what comes up.
    Ask {contact} who receives the work after their team.
    Ask in {channel} who has reports or templates that rely on {thing}.
    Look on {board} for other work in the same place.
    Go through the list with {colleague}.
    Add each affected item to the request, and tell {party} if it alters the picture.
  - |
    [Trying out a change|Checking a change with {party}|Running a test session]
    This works best with {contact} [in the room|on a call|at the same screen].
    Collect real cases from {party}, [including|with] at least one awkward one.
    [Write down|Note|Agree on] the expected [result|outcome] for each [before starting|in advance|beforehand].
    Let someone from {party} do the steps. Don't prompt them.
    [Record|Note|Write down] what [happened|was seen], [and where they hesitated|including any hesitation].
    Try one case that the change to {thing} should not affect.
    Sort the remarks into faults and new wishes, and put both on {board}.
    Send {contact} the list the same day.
deal:
  - |
    [Sending a new version of an offer|Issuing a quote|Before anything priced goes to {party}]
    Follow this each time that figures go to {party}, [even for a small edit|not only the first].
    Start from the current template in {store}.
    Copy the legal name and address of {party} from their own paperwork.
    Describe {thing} in the approved wording, limits and all.
    Have {who} redo the arithmetic independently.
    [Remove|Strip out|Delete] [comments|internal notes|hidden tabs], then [export|save] [it|the file] as a PDF.
    Tell {contact} which version this replaces.
    Attach the PDF to the {org} record in the CRM, and update the amount there.
decision:
  - |
    [Building the cost comparison|Putting costs side by side|The cost sheet]
    Use one sheet for {party} and for our own way of working.
    Fix the period and the volume of {thing} that both columns assume.
    Enter each charge from {party}, with the page that it comes from.
    Add our own time, using figures from the people in {area}.
    Add the one-off costs of starting with {party} and of leaving.
    Mark every guess, and have {who} try a high and a low value.
    Ask {contact} to confirm our reading of their prices only.
  - |
    [Taking up a reference|Calling a reference|Reference calls]
    Use the same steps for each customer that {party} names.
    Ask {contact} for someone who deals with them [daily|week to week].
    Book a short call, without anyone from {party} on it.
    Describe {thing} in a sentence, and ask how their situation compares.
    Ask [about|them to describe] the last time [something went wrong|they needed help], and [what happened next|who responded].
    Ask [what|whether anything] [surprised them|was unexpected] [on the first invoices|in the first months|during setup].
    [Check|Ask|Find out] whether we [may|can] quote them [internally|by name].
    File the notes in {store}, and tell {who} that they are there.
dispute:
  - |
    [Rebuilding an invoice|Recalculating a bill|Checking a bill line by line]
    Do this from the source records, without looking at what we billed {party} until the end.
    Pull the signed terms for {thing}, with every amendment.
    Export the underlying records for the billing period, and save them unedited in {store}.
    [Work out|Calculate|Redo] each [line|charge] in a [new|fresh|blank] sheet, leaving the formulas [visible|in].
    Add tax last.
    Set the result beside the invoice and beside the figures from {contact}.
    Give [each|every] difference a [one-line|short|written] explanation, [whichever side it favors|even if it is tiny].
    Have {who} follow the sheet without your help.
experiment:
  - |
    [Taking a baseline|Getting the "before" figures|Measuring the starting point]
    Any comparison for {thing} is only as good as this step.
    Write down exactly what is counted, and agree on it with {contact}.
    Pick a past period that was ordinary for {party}.
    Pull the figures for {thing} in the same way as they will be pulled later.
    Chart them by week, and show {who} the spread.
    Ask {contact} to explain any spike.
    Lock the sheet, and save it in {store}.
  - |
    [Interviewing participants|Collecting comments from {party}|Short conversations with the team]
    Figures miss things, so we also talk to people in {party}.
    Ask {contact} for a mix of keen and doubtful people.
    Say that {me} will use their remarks without names.
    Ask them to show the last time they dealt with {thing}.
    Ask what they would miss, and what they wouldn't, about {thing} now.
    Don't share the {org} figures until they have answered.
    Type up the notes that day, and have {who} group them by theme.
  - |
    [Collecting the weekly figures|The weekly tally|Updating the results sheet]
    Do this on the same day each week while {party} is taking part.
    Remind {contact} the afternoon before.
    Copy the raw entries into {store}, and lock that copy.
    Leave gaps in the {org} entries blank, since a zero would count.
    Query anything [odd|implausible] with {contact}, and keep both values.
    Note absences and anything else that affected {thing} that week.
    [Update|Refresh|Extend] the chart, [keeping|on|with] the same [scale|axes] as [before|the baseline].
    Have {who} compare the totals with the raw entries.
hire:
  - |
    [Closing out a contract|A contractor's last week|Offboarding]
    Start this well before the end date agreed with {party}.
    List the unfinished work on {thing}, with a permanent name against each item.
    Have {who} follow the contractor's notes unaided.
    Move files and recurring invites to someone in {area}.
    Collect equipment, and close every account that touches {thing}.
    Sign the last timesheet, and tell {contact} that it is the last.
    Leave a note in {store} on whether we would ask for them again.
  - |
    [Checking a timesheet|Timesheets, step by step|Weekly contractor paperwork]
    {Party} bills from the signed timesheet, so errors are easiest to catch here.
    Open the timesheet from the link that {party} sends.
    Compare the days with the calendar and with {board}.
    Check that any overtime was agreed with {contact} beforehand.
    [Raise|Take up|Discuss] [any difference|anything unclear] with the contractor [first|directly|in person].
    Sign it, and save a copy in {store}.
    Add the week to the running total, so that {who} can see what is left.
    When the {org} invoice comes, match it to the signed sheets.
incident:
  - |
    [Building the timeline|Reconstructing events|Putting the timeline together]
    Begin while the messages about {thing} are still easy to find.
    Copy the thread from {channel}, with its times.
    Add the calls and emails between us and {party}.
    Add whatever the records for {thing} show.
    Convert everything to one time zone, and tell {who} which.
    Mark each line as recorded or remembered, and ask {contact} about gaps on their side.
    Send it to everyone involved, then save it in {store}.
  - |
    [Writing an update for the customer|Sending {party} an update|Customer updates, step by step]
    Use this for each message to {party} while an incident is open.
    Get the current position from the people working on {thing}, and note the time.
    Begin with what {party} can and cannot do right now.
    [Give|Include|State] only what [has been|is] [confirmed|checked]. Leave theories out.
    Say whether {contact} needs to do anything.
    [Name|Give|Promise] a time for the next [update|message], [and set a reminder|and keep to it].
    Have {who} read it, then send it in the existing thread.
    Paste the text into the timeline and into {channel}.
launch:
  - |
    [Running a check-in with {party}|The regular rollout call|Check-in calls]
    Keep these [short|brief], and hold them even when {contact} has nothing to report.
    Update the joint plan and send it to {contact} beforehand.
    Go through our overdue items first, then those of {party}.
    Ask what their staff are saying about {thing}.
    Ask [whether|if] [anything|something] has changed on their side, such as [people|staffing] or [priorities|other projects].
    [Read|Say|Go over] the [actions|next steps] aloud, [each with a name|with names] [before hanging up|at the end].
    Put ours on {board}.
    Send the notes to {contact}, and copy {who}.
maintenance:
  - |
    [Collecting remarks from users|Making the list for {party}|What to tell the technician]
    {Party} can only look into what we mention.
    Ask in {channel} what people have noticed about {thing}.
    Read our own {name} log back to the last visit.
    For each item, note when it happens and who in {area} has seen it.
    Add whatever {party} left open last time.
    Put the list in order of importance with {who}.
    Send it to {contact}, and ask for an answer to each line.
  - |
    [Filing a service report|When the paperwork comes back|Processing a report from {party}]
    Do this for each report from {party}, while people still remember the job.
    Check that it identifies {thing} correctly, and is signed.
    Compare the work listed with what the {org} agreement calls for.
    Read the previous report in {store}, and mark anything that appears in both.
    Ask {contact} to explain any code or abbreviation.
    Give each follow-up its own entry on {board}.
    Add a line to the service history for {thing}.
    Pass the report to {who} to hold against the invoice.
migration:
  - |
    [Spot-checking moved data|Comparing old and new|Checking a batch]
    Repeat this after every load at {party}, [rehearsals included|whether practice or real].
    Take counts by type from the old side and from {party}.
    Pick entries at random, then add the oldest and the largest from {thing}.
    Open [each|every one] [on both sides|in both places] and compare [field by field|every field].
    Look [closely|carefully|twice] at dates, [accented names|special characters] and [attachments|empty fields].
    Have {who} repeat a few with an ordinary account.
    Log each difference in {store}. Don't correct it by hand.
    Send the list to {contact}, using IDs and no personal details.
policy:
  - |
    [Testing the wording|Trying a text on real cases|A read-through with {party}]
    Do this whenever the wording on {thing} is new or has been edited.
    Ask {contact} for recent cases, including a borderline one.
    Pick readers from {party} who had no hand in the text.
    Give them the text and the cases, with no explanation from {me}.
    Have each write down what they would do about {thing}.
    Where answers differ, find the sentence responsible and mark it for {who}.
    Reword it, and try again on someone else in {party}.
    Keep the cases in {store} as examples.
  - |
    [Answering a question about the rule|When someone asks how it applies|Handling queries]
    This keeps answers to {party} consistent, whoever gives them.
    Get the case in writing, and copy it to {board}.
    Look in {store} for an earlier answer.
    Quote the part of the text on {thing} that applies.
    If it could be read either way, check with {me} before replying.
    Reply in writing, and copy {contact} unless it is personal.
    Add the question to the {name} FAQ, without the name of whoever asked.
  - |
    [Replacing a published text|Updating the master copy|Publishing a new version]
    This applies to any edit of the rules on {thing}, [including small ones|even a correction].
    Copy the current text to the archive in {store}.
    [Edit|Change|Update] the [master|existing page] in place, so that [links|bookmarks] [keep working|still work].
    Raise the version number, and add a line on what differs for {party}.
    Search the handbook and the forms for "{name}", and update what you find.
    Have {who} compare the published page with the agreed wording.
    Ask {contact} to take down any printed copies.
    Post the link in {channel}.
purchase:
  - |
    [Matching an invoice|Getting an invoice paid|When the invoice arrives]
    Finance will not pay {party} until this has been done.
    Find the order and the proof of receipt in {store}.
    Check that the invoice is made out to {company} and quotes our reference.
    Compare [descriptions|items], quantities and [prices|unit prices] [line by line|with the order|one at a time].
    Look for charges that weren't in the quote from {contact}.
    If anything differs, ask {party} for a corrected invoice. Don't amend it yourself.
    Add the budget code for {thing}, and forward it to accounts payable.
    Tell {who}, and note it on {board}.
renewal:
  - |
    [Preparing an account summary|Pulling the account history|Building the renewal pack]
    Do this before any conversation with {party} about terms.
    Read the signed agreement for {thing} and each amendment.
    Get the billing history for {party} from finance, [by month|with any credits].
    List the support cases that {party} raised during the term, and how each ended.
    Ask in {channel} whether anyone has promised them anything.
    Write one page that {contact} could forward unchanged.
    Keep costs and margins in a separate file in {store}.
    Have {who} check the figures against the invoices.
support_case:
  - |
    [Writing a reply|Drafting a response to {party}|Before a reply goes out]
    Use this for any reply to {party} that is more than an acknowledgment.
    Reread everything from {contact}, and list each separate point.
    Check each against our own records for {thing}.
    [Answer|Take|Deal with] [them|the points] in the [customer's|same] order, [in plain words|without our jargon].
    [Where|If] we were [wrong|at fault], say so [once|plainly|directly] [and early|near the top].
    End with what happens next, and how to reach {me}.
    Have {who} read it for tone and for promises.
    Send it, and attach a copy to the {org} case.
training:
  - |
    [Preparing examples for the trainer|Sending {party} our own cases|Real examples for a course]
    {Party} can only teach from our work if we supply some.
    Ask in {channel} for cases from {thing} that people found hard.
    Choose a mix of routine and awkward ones with {who}.
    Replace names and customer details before anything goes to {party}.
    Note for {contact} how each was really handled.
    Share them by restricted link, and keep the set in {store}.
    Afterward, ask {contact} to delete their copies.
  - |
    [Turning a course into notes|Keeping what was taught|Updating our guide after a course]
    This is how people in {area} who weren't there get the benefit.
    Ask each attendee to send {who} what they would tell a colleague.
    Compare that with our instructions for {thing}.
    List the differences, and bring them to {forum}.
    Write the agreed ones in our own words, since the slides belong to {party}.
    Have someone in {area} who missed the course try the result.
    Save it in {store}, and post the link.
  - |
    [Swapping an attendee|When someone can't attend|Changing the attendee list]
    Places booked with {party} can usually be passed on, if we say so in time.
    Ask their team lead to confirm the change to {me} in writing.
    Offer the place to the next person on the list in {store}.
    Check that they know enough about {thing} to follow.
    Send {contact} the new name, with any access needs.
    [Move|Transfer|Forward] the [calendar invite|invitation] and [the joining instructions|anything sent so far].
    Ask {who} to correct the sign-in sheet.
    Note on {board} who still needs a place.
system:
  - |
    [Granting access to {thing}|Adding a user|Setting up an account]
    You need admin rights on {thing}. If you lack them, ask {colleague}.
    Check that the request on {board} names the person and the work they need to do.
    Look for an existing {name} account, including disabled ones.
    Create the {name} account with their work address.
    [Assign|Give|Pick] the [smallest|narrowest|lowest] role that [covers|allows] the [work|job].
    For anyone temporary, set an end date and tell {who}.
    Ask them to sign in to {thing} while you are still there.
    Add them to the access list in {store}, and close the request.
  - |
    [Changing a setting|Making a configuration change|Editing the {name} settings]
    This is for routine settings on {thing}. Anything larger goes to {forum} first.
    Open an entry on {board} that says what will change and why.
    Export the current settings, and save them in {store}.
    Make the change in the test copy of {thing}, and try it there.
    Have {who} read the difference between old and new.
    Say in {channel} that you are starting.
    [Apply|Make|Repeat] [it|the change] in production, [one setting at a time|and nothing else with it].
    Do one ordinary task in {thing}, and look at the log.
    If anything is off, put the saved {name} settings back before investigating.
  - |
    [Rotating a key|Replacing a credential|Key rotation for {thing}]
    Do this on schedule, and whenever someone with access to the {name} keys leaves.
    List everything that uses the key, starting from the notes in {store}.
    Post in {channel}, and make sure that {who} is around.
    [Create|Generate|Issue] the new [key|credential] and [leave|keep] the old one [active|valid] [for now|meanwhile].
    Put it in the vault under "{name}".
    [Switch|Move|Update] [each user of the key|the dependent jobs] [in turn|one by one], [checking|testing] as you go.
    Watch the logs for {thing} until the old key stops appearing.
    Revoke the old key, and set the next reminder on {board}.
  - |
    [Pulling an export|Exporting data from {thing}|Handling a data request]
    Use this when someone without a login asks for data from {thing}.
    Ask what it is for, and note the answer on {board}.
    Check whether a report in {store} already covers it.
    [Select|Include|Pick] only the [columns|fields] and [period|dates] [that are needed|they asked for].
    If personal details remain, check with {colleague} before going on.
    Compare the row count with what {thing} {has} on screen.
    [Share|Send|Deliver] [it|the file] by [restricted|expiring] link, [and say which filters you used|with a note of the filters].
    Delete your local copy.
equipment:
  - |
    [Routine check of {thing}|The walk-around|Doing the regular check]
    This is a look only. Don't open or adjust {thing} as part of it.
    Read the last entry in the {name} log.
    Check that nothing is stored on or against {thing}.
    Look for [damage|wear], [loose parts|anything loose] and [missing|unreadable] labels.
    Compare what you see with the photos in {store}.
    [Write|Enter|Record] the [result|outcome] [with the time and your initials|on the sheet], even if all is [well|normal].
    Photograph anything unusual and post it in {channel}.
  - |
    [Reordering supplies|Restocking for {thing}|Ordering spares]
    Start this when the last pack of anything for {thing} is opened.
    Check {board} to see whether someone has already ordered.
    Take the part number from the list in {store}.
    [Count|Check] what [is left|remains] [on the shelf|in stock], [including|and look for] opened packs.
    Send the request to {colleague}, with the tag number.
    [On arrival|When it comes], [compare|check] the [label|part number] with [the order|the old pack].
    Shelve it behind the older stock, and tell {who}.
  - |
    [Showing a new person {thing}|Introducing a new starter|First-time walkthrough]
    Do this in person, at a time when {thing} {is} not in demand.
    Send them the short instructions from {store} beforehand.
    Begin with the safety notes for {thing}, and who to call.
    [Go through|Show|Demonstrate] the [usual|normal|everyday] routine once, [explaining each step|saying why as you go].
    Then watch them do it.
    Have them make an entry in the {name} log.
    Give their name to {colleague} for the sign-off sheet.
process:
  - |
    [Correcting an entry|Fixing a mistake in the {name} records|Making a correction]
    Use this for anything on {thing} that has already been filed or passed on.
    Find the source document in {store}, and confirm what is right.
    [Leave|Keep] the [original|first|wrong] entry [as it is|in place], and mark it as [superseded|replaced].
    Add a new line to the {name} tracker, with the reason and your initials.
    Have {who} check it.
    [Work out|Check|Find out] who [used|relied on|received] the [old|earlier] version, and tell them.
    If a summary has gone to {boss}, send a corrected one.
  - |
    [Closing the month|Month-end steps for {thing}|Monthly wrap-up]
    Start once the last {name} paperwork for the month is in.
    Post a last call in {channel}.
    Check that every row in the {name} tracker has a date and a status.
    Carry open items forward, and list them on {board}.
    [Compare|Check] the [number|count] of [rows|entries] against the [files in the folder|paperwork on file].
    Have {who} look over the totals.
    Save a locked copy in {store}.
    Send {boss} the summary, with a line on anything unusual.
  - |
    [Handing over before time off|Arranging cover for {thing}|Going on leave]
    Begin early enough for your stand-in to try {thing} with you watching.
    Agree on a stand-in, and put the name on the roster in {store}.
    List the open {name} items, each with its next step.
    Ask {colleague} to give them access, and have them test it.
    [Let|Have] them [do|handle|work through] [one real item|a real case] [from start to finish|unaided].
    Point your auto-reply at {channel}.
    On return, go through their notes before touching the {name} tracker.
offering:
  - |
    [Adding {thing} to an account|Setting up a customer's order|From order to first invoice]
    Start only when there is signed paperwork that names {thing}.
    Check the customer's legal name and billing contact against the {name} order.
    Mark anything that differs from the standard terms in {store}.
    Tag the account with "{name}" in the CRM.
    Send billing the signed copy, and copy {who}.
    [Tell|Show] the customer [what to expect|how it will appear] on [the|their] [invoice|next bill].
    Put a reminder on {board} to read that invoice.
  - |
    [Updating the sales material|Revising the {name} one-pager|Changing what we publish]
    Use this for any change to how {thing} {is} described outside {company}.
    List every place that describes {thing}, starting from {store}.
    [Draft|Write|Make] the [change|new wording] [once|in one place], and [copy it from there|reuse it everywhere].
    Have {who} read it against the order form.
    Ask {colleague} whether legal needs to see it.
    [Replace|Overwrite|Update] the [files|documents] in place, so that [old links|existing links|bookmarks] [still work|keep working].
    Archive the earlier edition, and announce the new one in {channel}.
program:
  - |
    [Enrolling someone|Processing a form for {thing}|Adding a participant]
    Only people with access to the {name} list can do this.
    Check that the form is complete, and is the edition in {store}.
    Match the name with the {company} staff directory.
    Look for an earlier entry on the {name} list.
    If the case is unclear, ask {colleague} before replying.
    [Add|Enter] the [person|details], and [send|email] [them a|a written|the standard] confirmation.
    File the form in the restricted part of {store}, and delete the email.
  - |
    [Sending a notice about {thing}|Announcing something to staff|Staff notices]
    Use this for anything on {thing} that asks people to act.
    [Say|Put|State] who is affected and what [they must do|to do] in the [first|opening] [lines|paragraph].
    Link to the full text in {store}.
    Have {who} read it and try every link.
    Show it to team leads at {forum}.
    Send it with recipients hidden, and repeat it in {channel}.
    Ask {colleague} to reach people who are on leave or not on email.
