name: "launch"
weight: 1
natures: ["system", "offering"]
counterpart: "customer"
days: [10, 28]
leads_to: ["support_case", "training", "change_request"]
nouns: ["launch", "rollout"]
mentions:
  - "the rollout of {thing} to {party}"
  - "the {name} rollout at {party}"
  - "the launch of {thing} at {party}"
  - "the rollout of the new version of {thing} to {party}"
  - "the {name} launch with {party}"
  - "our {name} rollout for {party}"
events:
  - "the {when} {name} launch with {party}"
  - "the rollout of {thing} to {party} in {when}"
  - "our {when} rollout of the new version of {thing} to {party}"
  - "the {name} launch that we prepared for {party} in {when}"
  - "the rollout of {thing} that we planned with {party} in {when}"
  - "the {when} {name} rollout at {party}"
series: ["{name} launches", "{name} rollouts"]
recaps:
  - "we were preparing a launch of {thing} with {party}"
  - "{party} was lined up for a rollout of {thing}"
  - "we planned a rollout to {party} of the new version of {thing}"
  - "a launch of {thing} was in the works for {party}"
scenes:
  - "we were getting {party} ready to start on the new version of {thing}"
  - "we were preparing to introduce {party} to our reworked version of {thing}"
  - "{party} was the customer lined up to get the new version of {thing}"
  - "we were working out how to bring {party} the updated version of {thing}"
  - "we were planning how to get {party} onto our revamped version of {thing}"
  - "{party} was about to receive the next generation of {thing}"
  - "{party} was slated for a fresh edition of {thing}"
reasons:
  - "I'm turning past customer introductions into a checklist."
  - "I have a release of my own to plan and would like to borrow from this one."
  - "I'm sketching a case study."
  - "I want to see how we ease customers onto something new."
  - "I'm filling in the release history."
attributes:
  launch_date:
    label: "go-live date"
    type: "date"
    when: "future"
    revisable: true
    cues: ["go-live", "live", "launch date", "launch day"]
    say:
      - "Go-live is [on |]{value}."
      - "We go live on {value}."
      - "The launch date is {value}."
      - "The new version [goes|is due to go] live on {value}."
      - "Launch day is [set for|down as] {value}."
      - "The plan has the new version of {thing} going live on {value}, first thing in the morning."
      - "Everything in the schedule is counted back from a go-live date of {value}."
    prompt: ["When's go-live?", "What's the launch date?", "When does the new version start?", "Which day are we aiming to go live on?"]
    ask:
      - "What is the go-live date for {event}?"
      - "When is {event} due to go live?"
      - "What launch date was set for {event}?"
      - "On what day does the new version go live in {event}?"
    follow: ["what is the go-live date", "when is the new version due to go live", "what launch date was set"]
    reworded: ["when does the customer start on the new version", "what day does the customer switch over", "on what day does the change take effect for the customer"]
    indirect: ["when it goes live", "what go-live date we set"]
    terse: ["go-live[ date| day]"]
    answer: "The go-live date is {value}."
  launch_group:
    label: "first-wave headcount"
    type: "quantity"
    unit: "people"
    range: [6, 48, 1]
    revisable: true
    cues: ["first group", "first wave", "initial group", "headcount"]
    say:
      - "The first group [has|is made up of] {value}."
      - "There are {value} in the first wave."
      - "We start with an initial group of {value}[| on the customer side]."
      - "Headcount for the first wave is {value}."
      - "The first group to get the new version [comes to|is made up of] {value}."
      - "The first wave takes in {value}, and everyone else follows once they have settled."
      - "On the customer side, {value} make up the first group to work with the new version of {thing}."
    prompt: ["How big is the first group?", "How many are in the first wave?", "How many of the customer's people get the new version first?", "What's the headcount on day one?"]
    ask:
      - "How many people are in the first group for {event}?"
      - "How big is the first wave in {event}?"
      - "What is the headcount of the initial group in {event}?"
      - "How many of the customer's people are in the first wave of {event}?"
    follow: ["how many people are in the first group", "how big is the first wave", "what is the size of the initial group"]
    reworded: ["how many of the customer's staff get the new version before everyone else", "how many people are we starting with", "how many at the customer are affected on day one"]
    indirect: ["how many people are in the first wave", "how large the initial group is"]
    terse: ["first-wave [headcount|size]"]
    answer: "The first group has {value}."
  launch_lead:
    label: "launch lead"
    type: "person"
    cues: ["lead", "leads", "leading", "in charge"]
    say:
      - "{value} is the launch lead."
      - "{value} [leads|is leading] the launch on the day itself."
      - "The launch lead [at {company}|on our side] is {value}."
      - "On the day, {value} is in charge of the launch."
      - "{value} has agreed to be the launch lead."
      - "As launch lead, {value} has the last word on the day."
      - "For the day the new version goes in, our lead is {value}."
    prompt: ["Who's the launch lead?", "Who's in charge on the day?", "Who is running things on launch day?", "Do we have a lead for the day itself?"]
    ask:
      - "Who is the launch lead for {event}?"
      - "Who is in charge on the day for {event}?"
      - "Who was named lead for {event}?"
      - "Who did we pick as launch lead for {event}?"
    follow: ["who is the launch lead", "who is in charge on launch day", "who was named as lead"]
    reworded: ["who calls the shots on the day of the switch", "which of us runs things when the customer switches over", "who has the last word on the day of the change"]
    indirect: ["who is leading it", "who's in charge on the day"]
    terse: ["lead", "person in charge"]
    answer: "The launch lead is {value}."
  launch_criterion:
    label: "success criterion"
    type: "clause"
    cues: ["success", "successful", "criterion", "measure", "yardstick"]
    values:
      - "a full week without anyone asking for the old version"
      - "no more than five help requests in the second week"
      - "a month end completed without any manual corrections"
      - "an average of four out of five in the follow-up survey"
      - "written acceptance from every department head involved"
      - "ten working days in a row without an escalation"
      - "(offering) a first invoice that is paid without a single query"
      - "half as many questions as in the month before"
      - "a new hire getting started from the written guide alone"
      - "no errors in a random sample of fifty records"
      - "an agreement to act as a reference for other customers"
      - "a request to add a second location"
      - "(system) nine in ten users switching over during the first week"
      - "(system) a time of under two minutes for the most common task"
      - "(system) a week of output that matches the earlier results exactly"
      - "(system) the removal of every temporary workaround within a month"
      - "(offering) three quarters of new orders placed on the new terms"
      - "(offering) first-month charges within a tenth of the estimate"
      - "(offering) no drop in order volume over the first quarter"
      - "(offering) a month without any request for a price exception"
    say:
      - "Success for this launch means {value}."
      - "The success criterion is {value}."
      - "The [agreed|one] measure of success is {value}."
      - "Our yardstick for the rollout is {value}."
      - "For the launch to count as successful, we need to see {value}."
      - "The criterion we agreed on for judging the launch is {value}."
      - "Whether the new version of {thing} is a success will be judged on one thing: {value}."
    prompt: ["How will we know that the launch worked?", "What counts as success for the rollout?", "Have we agreed on a measure of success?", "What will the rollout be judged on?"]
    ask:
      - "What is the success criterion for {event}?"
      - "How will success be measured for {event}?"
      - "What has to happen for {event} to count as successful?"
      - "What yardstick was agreed for {event}?"
    follow: ["what is the success criterion", "what is the measure of success", "what yardstick was agreed"]
    reworded: ["how will we know that the change went well", "what result are we judging the switch on", "what do we need to see to call the change a win"]
    indirect: ["how we're measuring success", "what counts as a successful result"]
    terse: ["success [criterion|measure]"]
    answer: "The success criterion is {value}."
  launch_support:
    label: "extra support period"
    type: "quantity"
    unit: "days"
    range: [7, 45, 1]
    revisable: true
    cues: ["support", "aftercare", "extra help", "standby"]
    say:
      - "Extra support after go-live [runs for|lasts] {value}."
      - "The aftercare period is {value}."
      - "We stay on standby for {value} after go-live."
      - "The launch comes with {value} of extra support."
      - "Extra help is on hand for the first {value}[, at no charge|]."
      - "For {value} after the switch, questions about {thing} get priority support."
      - "We keep up close support for {value}, after which the usual channels take over."
    prompt: ["How long does the extra support last?", "How many days of aftercare are there?", "How long is someone on standby after go-live?", "How long is there extra help after the switch?"]
    ask:
      - "How long is the extra support period for {event}?"
      - "How many days of aftercare come with {event}?"
      - "For how long do we stay on standby after {event}?"
      - "How many days of extra help did we promise for {event}?"
    follow: ["how long is the extra support period", "how many days of aftercare are there", "how long do we stay on standby"]
    reworded: ["how long do we keep a close eye on the customer afterward", "for how many days does the customer get special attention after the switch", "how long until the customer goes back to the usual channels for questions"]
    indirect: ["how long the extra support runs", "how many days of aftercare they get"]
    terse: ["[extra support|aftercare] period"]
    answer: "The extra support period is {value}."
  launch_blocker:
    label: "main blocker"
    type: "clause"
    cues: ["blocker", "blocked", "held up", "obstacle", "holdup"]
    say:
      - "The blocker was {value}."
      - "[Preparations were|The rollout was] held up by {value}."
      - "The launch was blocked for a while by {value}."
      - "The [main|one real] obstacle [was|turned out to be] {value}."
      - "The holdup in the rollout came down to {value}."
      - "Most of what we ran into was minor, and the only true blocker was {value}."
      - "Getting the new version of {thing} ready went smoothly until we were held up by {value}."
    prompt: ["What was the blocker?", "What was holding up the rollout?", "What exactly stalled the preparations?", "What was the launch stuck on?"]
    ask:
      - "What was the [main |]blocker for {event}?"
      - "What held up {event}?"
      - "What obstacle did we hit while preparing {event}?"
      - "What was {event} blocked by?"
    follow: ["what was the main blocker", "what held up the preparations", "what obstacle did we hit"]
    reworded: ["what stalled the preparations for a while", "what did we get stuck on while getting the customer ready", "what was stopping us from going ahead"]
    indirect: ["what [blocked it|held it up]", "what the big obstacle was"]
    terse: ["[main |]blocker", "main holdup"]
    answer: "The main blocker was {value}."
  launch_remedy:
    label: "fix for the blocker"
    type: "clause"
    cues: ["cleared", "unblocked", "resolved", "got past"]
    say:
      - "We got the launch unblocked by {value}."
      - "We cleared the blocker by {value}."
      - "The blocker was resolved by {value}."
      - "We got past the blocker by {value}."
      - "In the end we got past the holdup by {value}."
      - "It took some back and forth, but the rollout was unblocked by {value}."
      - "The problem that had stalled the new version of {thing} was [cleared|resolved] in the end by {value}."
    prompt: ["How did we get past the blocker?", "How was the launch unblocked?", "What did it take to clear the blocker?", "What got the rollout moving again?"]
    ask:
      - "How was the blocker for {event} cleared?"
      - "How did we get {event} unblocked?"
      - "What resolved the problem that stalled {event}?"
      - "How did we get past the snag in {event}?"
    follow: ["how was the blocker cleared", "how did we get the launch unblocked", "how was the blocker resolved"]
    reworded: ["what did we do to get the stalled preparations moving again", "how did we get unstuck when the preparations stalled", "how did we sort out what was stopping us"]
    indirect: ["how we [cleared|got past] the blocker", "what got it unblocked"]
    terse: ["blocker's resolution", "fix that cleared the blocker"]
    answer: "The blocker was cleared by {value}."
  launch_fallback:
    label: "fallback procedure"
    type: "clause"
    cues: ["fallback", "fall back", "backup plan", "contingency", "plan B"]
    values:
      - "return to the old version at the next morning's opening"
      - "run old and new side by side for a week"
      - "keep one team on the new version and move the rest back"
      - "(system) switch to a standby copy that we left untouched"
      - "(system) send two of our staff to work on site"
      - "pause for two weeks and restart with a single department"
      - "route everything through the account manager by mail"
      - "finish open items the old way and hold new ones"
      - "(system) have our own staff do the customer's part for a month"
      - "withdraw the new parts one at a time, newest first"
      - "(system) limit the new version to non-urgent work"
      - "go back to the old arrangement until the quarter ends"
      - "(system) restore the previous night's copy and redo the day's work"
      - "(system) point all traffic back at the previous release"
      - "(system) lock the settings and make any urgent changes ourselves"
      - "(system) switch off the new features in the account settings"
      - "(offering) bill at whichever of the old and new prices is lower"
      - "(offering) reinstate the previous terms with a one-page letter"
      - "(offering) hold all invoices and price each order manually"
      - "(offering) apply the new terms to new orders only"
      - "(offering) credit any difference from the old terms on the next bill"
      - "(offering) charge a flat amount based on last quarter's average"
    say:
      - "The fallback is to {value}."
      - "Plan B is to {value}."
      - "If the launch goes badly, the backup plan is to {value}."
      - "Our contingency [for a bad start|if things go wrong] is to {value}."
      - "The [agreed|written] fallback procedure is to {value}."
      - "Nobody expects to need it, but the fallback for {thing} is to {value}."
      - "Should the new version cause more trouble than we can fix on the spot, the contingency is to {value}."
    prompt: ["What's the fallback if the launch goes badly?", "What happens if the new version goes wrong on the day?", "Is there a plan B for launch day?", "What do we do if the first day is a mess?"]
    ask:
      - "What is the fallback procedure for {event}?"
      - "What is the backup plan if {event} goes wrong?"
      - "What contingency did we set for {event}?"
      - "What is plan B for {event}?"
    follow: ["what is the fallback procedure", "what is the backup plan", "what contingency did we set"]
    reworded: ["what do we do if the switch goes badly on the day", "what happens if the new version doesn't work out for the customer", "what is our way out if things go wrong"]
    indirect: ["what [the backup plan is|we fall back on]", "what contingency is in place"]
    terse: ["fallback[ procedure| plan]", "contingency plan"]
    answer: "The fallback is to {value}."
cases:
  - {launch_blocker: "an unsigned amendment to the confidentiality agreement", launch_remedy: "getting both lawyers onto the same call"}
  - {launch_blocker: "a staff list full of people who had left", launch_remedy: "rebuilding the list from current payroll records"}
  - {launch_blocker: "the only authorized approver being away on leave", launch_remedy: "having a deputy named in writing"}
  - {launch_blocker: "instructions that existed only in English", launch_remedy: "paying for a rush translation into Spanish"}
  - {launch_blocker: "two departments using different codes for the same items", launch_remedy: "agreeing on a single shared table of codes"}
  - {launch_blocker: "an expired insurance certificate in our supplier file", launch_remedy: "having our broker send a current certificate directly"}
  - {launch_blocker: "an unanswered security questionnaire from the parent company", launch_remedy: "splitting the questions among four of us for an afternoon"}
  - {launch_blocker: "a backlog of open items under the old version", launch_remedy: "working through the open items on a Saturday"}
  - {launch_blocker: "a branch office that had never been told", launch_remedy: "visiting the branch and briefing its manager in person"}
  - {launch_blocker: "a monthly report that the new version had dropped", launch_remedy: "recreating the report in its old layout"}
  - {launch_blocker: "a disagreement over how long records must be kept", launch_remedy: "adopting the longer of the two retention periods"}
  - {launch_blocker: "duplicate account records left over from a merger", launch_remedy: "merging the duplicates under the oldest account number"}
  - {launch_blocker: "(system) login invitations landing in a spam filter", launch_remedy: "getting our sending address onto the approved list"}
  - {launch_blocker: "(system) customer machines too old to work with the new version", launch_remedy: "bringing forward a planned update of the customer's machines"}
  - {launch_blocker: "(system) permissions that let every user see every record", launch_remedy: "setting up a separate role for each department"}
  - {launch_blocker: "(system) a date setting that swapped days and months", launch_remedy: "adding a date format choice to the account settings"}
  - {launch_blocker: "(offering) a standing order that still quoted the old prices", launch_remedy: "having the standing order canceled and reissued"}
  - {launch_blocker: "(offering) an invoice layout with no room for the new lines", launch_remedy: "adding a second page of detail to the invoice"}
  - {launch_blocker: "(offering) uncertainty over whether sales tax applied", launch_remedy: "getting a written opinion from our accountants"}
  - {launch_blocker: "(offering) an old discount that clashed with the new terms", launch_remedy: "converting the discount into a fixed monthly credit"}
beats:
  - name: "plan"
    purpose: "Set out the plan for bringing the new version to one customer."
    stage: "open"
    sources: ["confluence", "google_drive", "linear", "jira", "hubspot"]
    states: ["launch_date", "launch_group"]
    titles:
      - "Plan for the {org} {name} launch"
      - "Bringing the new version of {thing} to {party}"
      - "{Name} rollout at {party}: [first|draft] schedule"
      - "{Party} is next for the new version of {thing}"
      - "Getting started on the {org} {name} rollout"
      - "Who does what for the {org} {name} launch"
    open:
      - "We have a [first|working] plan for {event}."
      - "{Contact} has said yes, so {event} is on."
      - "Work on {event} [starts|gets going] this week."
      - "{Event} now has a draft schedule."
      - "We sketched out {event} [on {day}|with {colleague}]."
      - "{Event} is small enough to plan on one page."
      - "It's time to turn {event} into a list of jobs."
    points:
      - "{Party} tends to tell us [promptly|bluntly] when something is wrong, which helps with a rollout."
      - "No other customer is affected."
      - "The new version is finished as far as we're concerned, and late ideas go on a list for afterward."
      - "{Contact} is [keen|all for it], but we haven't heard from the people who will have to live with it."
      - "There is some slack in the schedule, and we expect to use it."
      - "(system) We'll set up a practice account with their own settings in it."
      - "(offering) Billing has to be ready on the same day, or the first invoice will be wrong."
      - "{Colleague} is writing a short guide to what's different about {thing}."
    exchanges:
      - ["Why is {party} getting the new version now, ahead of some of the others?", "They said they were willing, and {contact} is quick to get answers out of people on their side."]
      - ["Is {party} paying anything for the rollout?", "Nothing for the rollout itself. It only costs them some time for the briefing and the dry run."]
      - ["How different will it feel to them?", "The basics are the same, but a few things they use every day have changed. Those are what the guide will concentrate on."]
      - ["Is anyone on our side away around then?", "I'm collecting vacation dates now. [Send me yours.|Yours too, please.]"]
      - ["Can we reuse the plan from last time?", "The outline, yes, and {colleague} has a copy. The contacts and examples all need redoing for {party}."]
      - ["(system) Do their logins carry over?", "They should, but it's on the list to test with a couple of their accounts before we promise it."]
      - ["(offering) Does sales know what to say if {party} asks?", "They will by {day}. I'm writing them a crib sheet."]
    objections:
      - ["I'd rather do all of {party} in one go and be done.", "If something's off, I want to hear it from one group and not the whole company.", "[Okay, but don't let the rest drag.|Fine. Keep the gap short.]"]
      - ["The schedule looks optimistic to me.", "Tell me which part and I'll look at it again.", "Mainly the steps where we're waiting on {party}. I'd allow more time for each of those."]
    next:
      - "send {contact} the draft schedule"
      - "book a kickoff with {party}"
      - "list what's different in the new version of {thing}"
      - "collect vacation dates from everyone involved"
      - "ask {colleague} for the last rollout plan"
      - "break the plan into tasks with owners"
  - name: "kickoff"
    purpose: "Agree with the customer how the rollout will run and how it will be judged."
    stage: "active"
    chance: 0.95
    outside: true
    sources: ["fireflies", "hubspot"]
    states: ["launch_criterion", "launch_support"]
    titles:
      - "Kickoff with {party} for the {name} rollout"
      - "What to expect from the new version of {thing}"
      - "{Company} and {party}: preparing the {name} launch"
      - "Walking {contact} through the {name} rollout"
      - "{Org} questions about the new version of {thing}"
      - "How the {name} launch will work for {party}"
    open:
      - "Thank you for agreeing to the rollout of the new version of {thing}."
      - "We'd like to go over how the {name} launch will work on your side."
      - "The rollout of {thing} needs a little from you and a good deal more from us."
      - "Before the {name} launch gets any closer, we should agree on what to expect."
      - "We're looking forward to the {name} rollout, and we want it to be [dull|uneventful] for you."
      - "You asked what the launch of the new version of {thing} means for your people."
      - "Preparations for your {name} rollout are under way."
    points:
      - "Nothing changes for you until the day itself."
      - "It helps to have one person on your side who gathers the questions."
      - "Your staff will take the news better from you than from us, and we can draft it."
      - "We'd like to do a dry run with a few of your real examples."
      - "Expect the first morning to be a bit slower than usual."
      - "Please pass on the small irritations too, since those are the ones we never hear about."
      - "(system) Your existing records come across, so there is nothing to retype."
      - "(offering) We can show you a recent month as it would have looked under the new version."
    exchanges:
      - ["Are we your guinea pigs?", "You're among the earlier ones, yes. It has been checked thoroughly on our side, and you'll get more of our attention than later customers will."]
      - ["How much of my team's time will this take?", "A short briefing each, and the dry run for a couple of them."]
      - ["Should I put our keenest people in the first group?", "Some of them, but please include at least one skeptic. They tend to find the things that everyone else will trip over later."]
      - ["Will there be something in writing?", "Yes, a short guide. {Colleague} is keeping it to [one sheet|a page]."]
      - ["Can we ask for changes?", "Please do. Anything that stops you working gets fixed first, and the rest waits until you've settled in."]
      - ["What do you need from me this week?", "A few typical examples from your side, and one really awkward one that we can use in the dry run.", "Okay, I'll ask the team for those."]
    objections:
      - ["My people were fine with the old version.", "I believe it. Give it a fair try, and if something is really worse I want to know.", "All right, I'll pass that on to them."]
      - ["We have a lot else going on at the moment.", "Understood. We'll do the legwork and only come to you for decisions.", "[That would help.|All right. Short meetings, please.]"]
    next:
      - "draft the announcement for your staff"
      - "send you the short guide to {thing}"
      - "suggest some times for the dry run"
      - "introduce you to {colleague}"
      - "write up what we agreed by {day}"
      - "set up a short weekly check-in"
  - name: "snag"
    purpose: "Report what blocked the preparations and how it was cleared."
    stage: "active"
    sources: ["jira", "linear", "github", "fireflies", "hubspot"]
    states: ["launch_blocker", "launch_remedy"]
    titles:
      - "Snag in the {org} {name} rollout"
      - "Unblock the {name} launch for {party}"
      - "What stalled {thing} at {party}"
      - "{Org} {name} launch is moving again"
      - "Clear the way for {thing} at {party}"
      - "Blocker on the {name} rollout for {party}"
    open:
      - "{Event} was stuck for a bit and is moving again."
      - "We hit a snag with {event} on {day}."
      - "We ran into an unexpected problem in {event}."
      - "{Event} went quiet for a few days while we dealt with a problem."
      - "Something we hadn't planned for came up in {event}."
      - "We lost some time on {event}, though less than we feared."
      - "{Contact} spotted a problem with {event}, luckily before the day."
    points:
      - "The problem wasn't on anyone's list, ours or theirs."
      - "{Contact} was [patient about the holdup|calm throughout] and chased things at their end."
      - "We did what other preparation we could in the meantime."
      - "The same problem on launch day would have been much harder to deal with."
      - "{Colleague} dropped other work to help, and that work is now late."
      - "One more question at the start would have turned the problem up."
      - "Other customers could have the same problem when their turn comes for {thing}."
      - "Everyone who was waiting has been told that the work can carry on."
    exchanges:
      - ["Is the blocker properly dealt with, or just patched over for now?", "Properly dealt with. {Contact} checked at their end on {day} and confirmed that nothing is outstanding."]
      - ["How did we miss this problem when we were planning?", "We didn't ask, and {party} didn't know it mattered.", "Then let's add it to the questions for next time."]
      - ["Is {party} getting cold feet?", "No, {contact} still wants to go ahead and was pleased that we told them right away."]
      - ["Is there anything else that could hold up the launch?", "Nothing I know of. I've been back through the task list, and what's left is routine."]
      - ["Does {boss} need to do anything?", "No, it's only for information. We'll say so if anything needs a decision."]
      - ["Has someone else checked that we're really clear to carry on?", "Yes, {colleague} went over it separately and didn't find anything left open."]
    objections:
      - ["I only heard about this after it was over.", "Sorry. I kept thinking it would be fixed within the hour.", "Tell me anyway next time."]
      - ["This makes me wonder what else we've assumed about {party}.", "Me too. I'm going back through the list with {contact} on {day}.", "Good. Ask the dumb questions."]
    next:
      - "add this to the questions we ask before a rollout"
      - "go back through our assumptions with {contact}"
      - "check whether other customers have the same problem"
      - "thank {colleague} for jumping in"
      - "send {party} a short note on where things stand"
      - "pick up the remaining tasks for {thing}"
  - name: "dry_run"
    purpose: "Review the dry run and fix what happens if the launch goes wrong."
    stage: "active"
    sources: ["confluence", "google_drive", "github", "fireflies", "jira"]
    states: ["launch_fallback"]
    titles:
      - "Dry run of the {org} {name} launch"
      - "Fallback for the {name} rollout at {party}"
      - "Rehearsing the new version of {thing} for {party}"
      - "If the {org} {name} launch goes wrong"
      - "Run sheet for {thing} at {party}"
      - "Small fixes from the {org} {name} dry run"
    open:
      - "We did the dry run for {event} on {day}."
      - "The rehearsal for {event} went [well enough|better than expected]."
      - "{Event} has been walked through from start to finish."
      - "After the dry run for {event}, we went through everything that could go wrong."
      - "The run sheet for {event} has had its first real test."
      - "The dry run for {event} turned up only small things."
      - "We rehearsed {event}, including the part where it fails."
    points:
      - "We used real examples from {party}, including the awkward one."
      - "The dry run took longer than the run sheet allowed, mostly [in waiting for each other|on the first step]."
      - "{Colleague} played the customer and asked the questions a newcomer would."
      - "A couple of steps were in the wrong order and have been swapped."
      - "The guide uses our word for things in places where {party} has its own."
      - "Nothing came up in the dry run that needs more than a small correction."
      - "(system) One button is labeled differently from the screenshot, which threw everybody."
      - "(offering) The sample bill came out right, to the cent."
    exchanges:
      - ["Did we actually try the fallback, or just talk about it?", "We walked through it step by step. It's clumsy, but it holds."]
      - ["Was anyone from {party} there?", "{Contact} joined for the first half and took notes to pass on to their team leads."]
      - ["Could someone else follow the run sheet if you were sick?", "{Colleague} tried it and only had to ask me one thing, which I'm adding to the sheet."]
      - ["Was there any point in the dry run where people got lost?", "Once, when each of us thought the other was doing the next step. Every line on the run sheet has a name against it now."]
      - ["Do we need another rehearsal?", "I don't think so. I'll redo the bits we changed.", "Okay."]
      - ["(system) Was this on their real account?", "No, on a practice copy with their settings."]
    objections:
      - ["Telling {party} about the fallback will only make them nervous.", "{Contact} asked for it. Not having one would make them more nervous.", "[Fair enough.|All right, share it.]"]
      - ["A dry run with friendly people doesn't prove much.", "It shows that the steps work in that order. We'll only learn the rest from the first group.", "Then let's make sure we ask them."]
    next:
      - "correct the timings on the run sheet"
      - "send {contact} the fallback in writing"
      - "reword the guide in the terms {party} uses"
      - "redo the steps we changed with {colleague}"
      - "put phone numbers at the top of the run sheet"
      - "close out the small fixes to {thing}"
  - name: "calendar"
    purpose: "Check the rollout schedule against both sides' calendars."
    stage: "active"
    chance: 0.3
    sources: ["linear", "jira", "hubspot", "fireflies"]
    revises: ["launch_date"]
    titles:
      - "Schedule for the {org} {name} launch"
      - "Calendar check with {party} on {thing}"
      - "Who is around for the {org} {name} rollout"
      - "{Name} rollout at {party}: timing"
      - "Send invitations for the {org} {name} launch"
      - "Weekly check-in on {thing} at {party}"
    open:
      - "We compared calendars with {contact} for {event}."
      - "The timing of {event} came up at the check-in on {day}."
      - "Invitations for {event} are about to go out."
      - "{Boss} asked for the schedule for {event}."
      - "We went down the remaining jobs for {event}."
      - "{Event} is mostly a matter of calendars at this point."
      - "People have been asking which day to keep free for {event}."
    points:
      - "Everyone we need on our side is in on launch day."
      - "{Contact} has checked with the team leads at {party}."
      - "The briefing for their staff goes just before the launch, so that it's fresh."
      - "What's left on the list is small and has owners."
      - "{Colleague} is keeping the morning after the launch free as well."
      - "No other customer has anything big from us in launch week."
      - "The reminder to their staff about {thing} is drafted."
      - "We still need a room at {party} for the briefing."
    exchanges:
      - ["Is {contact} happy with the timing?", "Yes, we went through the schedule together and {contact} has a copy in writing."]
      - ["Do you need me all day?", "Only for the morning of the launch. After that it's enough if we can reach you by phone."]
      - ["Is anyone going over there in person?", "I'd like to. People tell you things in a corridor that they'd never write down."]
      - ["Do the people who answer our phones know when the launch is?", "Not yet. I'll tell them today, since they'll get the first calls from {party}."]
      - ["How early do we need to start on launch day?", "Before their people get in, so that everything has been checked by the time anyone needs it."]
      - ["Is the shared calendar right?", "It will be by {time}."]
    objections:
      - ["Launch week is already a busy one for me.", "It's busy for somebody whichever week we pick. Can {colleague} take something off you?", "Maybe, I'll ask."]
      - ["I think we're inviting too many people to the launch briefing.", "Half of them are only on the list so they know it's happening.", "Then mark them optional."]
    next:
      - "send the invitations for the {org} launch"
      - "put the schedule in the shared calendar"
      - "confirm the room with {contact}"
      - "tell the front desk about the {name} rollout"
      - "give {boss} the schedule"
      - "chase the last open jobs by {day}"
  - name: "go"
    purpose: "Record the decision to go ahead and hand over to the people who run the day."
    stage: "done"
    sources: ["fireflies", "confluence", "linear", "hubspot"]
    states: ["launch_lead"]
    titles:
      - "It's a go for {thing} at {party}"
      - "{Org} {name} launch: ready to go"
      - "Go decision on the {name} rollout for {party}"
      - "Final readiness check for {party} on {thing}"
      - "Preparation finished for the {org} {name} launch"
      - "{Party} has okayed the {name} rollout"
    open:
      - "{Event} is a go."
      - "We held the last readiness check for {event} on {day}, and nobody said no."
      - "Preparation for {event} is [finished|complete]."
      - "{Contact} has given the go-ahead for {event}."
      - "Everything on the list for {event} is [checked off|done]."
      - "We're as ready for {event} as we're going to be."
      - "All that remains of {event} is the day itself."
    points:
      - "Each owner was asked by name and said yes out loud."
      - "The new version of {thing} is frozen until after the launch."
      - "{Party} has told its staff, and so far the reaction is [mild curiosity|a shrug]."
      - "{Contact} has seen the list of cosmetic ideas that we're saving for a later version."
      - "The people who answer our phones have the guide."
      - "The run sheet is final, and older copies should be thrown away."
      - "{Colleague} will keep a list of every question that comes in, for the next customer's sake."
      - "We'll meet {party} again once there is something to judge."
    exchanges:
      - ["Does anyone still have doubts about going ahead?", "Nobody raised any at the readiness check, and each owner was asked separately.", "[Then let's go.|Good enough for me.]"]
      - ["Do we have the go-ahead from {party} in writing?", "Yes, from {contact}, on {day}."]
      - ["Can I slip in one small improvement?", "Not before the launch, sorry. Even a small change means repeating the checks, so put it on the list for afterward."]
      - ["What should I do if someone from {party} calls me directly?", "Help if you can, and tell me either way so it gets on the list."]
      - ["When do other customers get it?", "Once we've seen how {party} gets on. I'm not promising anyone yet."]
      - ["Are we announcing the launch publicly?", "Not for now. We'd want {party} to have settled in first, and we'd need their permission to name them."]
    objections:
      - ["I'd have liked more time to polish the new version.", "It would only be cosmetic, and touching it now means checking everything again.", "Okay, as long as we come back to it."]
      - ["It feels early to close this before the day itself.", "This was the preparation. Anything that comes up on the day gets logged separately.", "[Fine by me.|All right, close it.]"]
    next:
      - "send {contact} the final run sheet"
      - "remind everyone that the new version is frozen"
      - "book the follow-up with {party}"
      - "start the list for questions about {thing}"
      - "tell {boss} that we're going ahead"
      - "call {contact} the afternoon before"
talk:
  - ["Why do we go one customer at a time?", "Every customer uses it a little differently, and this way a problem only reaches one of them before we fix it."]
  - ["Who can call off a launch?", "Anyone on either side can ask. Nobody has been told off for asking yet."]
  - ["Is there a template for the run sheet?", "Yes, {colleague} keeps it. It gets a line longer after every rollout."]
  - ["Do customers read the guide?", "Usually one person does and the rest ask that person, so it's worth finding out who it is."]
  - ["How long do we keep the old version of {thing} going?", "Until the last customer has moved off it. Retiring it is a separate piece of work with its own notice."]
  - ["What's {contact} like under pressure?", "Calm, as long as there are no surprises. Bad news early is fine."]
  - ["Where do ideas for improvements go?", "On the list for afterward. It does get read."]
  - ["Does sales get told about these?", "The account owner is copied from the start, and gets a call if anything goes wrong."]
  - ["Do we have a name for the new version?", "No, we just say the new version. Customers found our internal names confusing, so they stay out of the guide."]
  - ["What do people grumble about most after a change?", "Things having moved. It usually dies down [quickly|by the second week]."]
  - ["Do we charge for a rollout?", "Not when the new version was our idea."]
  - ["(system) Can we see what the customer sees?", "On the practice account, yes. On the real one, only with their permission."]
  - ["(offering) Does a new version need a new contract?", "Usually just a letter. Legal decides, so ask them early."]
outside_talk:
  - ["Why change {thing} at all?", "Mostly because of things customers asked for. The old version had picked up a lot of exceptions."]
  - ["Will our usual contacts at {company} stay the same?", "Yes. You'll just see a few extra faces for a while."]
  - ["Can we put our own logo on the guide?", "Of course. I'll send a copy you can edit."]
  - ["What about people who are away on the day?", "We'll catch them up when they're back. It doesn't take long."]
  - ["Do we need to buy anything?", "No, there's nothing to buy. Everything you need comes from us as part of the rollout."]
  - ["How should we report problems?", "However is quickest for you. An example helps more than a description."]
  - ["Can we stay on the old version indefinitely?", "Not forever. We wouldn't retire it without plenty of warning, though."]
  - ["Will you be changing it again next year?", "Small things, probably. Nothing of this size is planned."]
  - ["Could my manager get a short summary?", "Yes. I'll keep it to half a page."]
  - ["Does our history carry over?", "It does. Nothing from before gets thrown away."]
  - ["When does everyone else here get it?", "After the first group has settled in. We'd pick the moment with you."]
  - ["Will you tell other customers that we have it?", "Not without asking you first."]
  - ["Can someone come to us in person?", "Usually, yes. Give us a little notice and somewhere to sit."]
  - ["What if my staff simply don't like it?", "Then we'd want to hear why, in their own words. Sometimes it's habit, and sometimes they're right."]
  - ["(system) Will our bookmarks still work?", "Yes, the address stays the same."]
  - ["(offering) Will the invoices look different?", "A little. We'll go through the first one with you."]
sections:
  - heading: "[How we roll out|Our approach]"
    sentences:
      - "Each customer gets a rollout of its own."
      - "Within a customer, a first group starts ahead of everyone else."
      - "We don't launch without a dry run."
      - "The old version of {thing} is not retired as part of a rollout."
      - "Improvements that come up along the way wait until afterward."
      - "Both sides have to say yes before the day."
  - heading: "[Keeping the customer informed|Communication]"
    sentences:
      - "{Contact} is our single point of contact at {party}."
      - "The customer announces the change to its own staff, from our draft."
      - "The guide covers what is different and leaves out what isn't."
      - "Bad news goes by phone, on the day we learn it."
      - "We use the customer's words for things wherever we know them."
      - "The account owner is copied on anything that sounds like a promise."
  - heading: "[Readiness|What ready means]"
    sentences:
      - "Every task has one owner, who is a person and not a team."
      - "A task is done when someone else has checked it."
      - "Known rough edges are listed and shown to {party}."
      - "The fallback is written down before the go decision."
      - "What counts as success is agreed in advance, since afterward everyone remembers it differently."
      - "Silence at the readiness check doesn't count as a yes."
  - heading: "[On the day|Running the day]"
    sentences:
      - "We follow the run sheet in order, even where a shortcut looks safe."
      - "Each step is checked off with the time."
      - "The first real piece of work is watched all the way through."
      - "Questions from {party} go on one list."
      - "Nothing else about {thing} is changed that day."
      - "{Contact} gets a short summary before we go home."
  - heading: "[Afterward|Following up]"
    sentences:
      - "We ask the first group directly how it is going, because few will volunteer it."
      - "A question that comes up twice goes into the guide."
      - "The result is compared with what was agreed at the start."
      - "Temporary arrangements are listed so that they get undone."
      - "Notes from {party} are passed to whoever runs the next rollout."
      - "We thank the people on the customer's side by name."
checklists:
  - heading: "Before [the go decision|we say go]"
    sentences:
      - "Confirm who is in the first group with {contact}."
      - "Do a dry run with real examples."
      - "Write down the fallback and walk through it."
      - "Have an outsider read the guide to {thing}."
      - "Brief the people who answer our phones."
      - "Check vacations on both sides."
      - "List the known rough edges."
      - "Get a written go-ahead from {party}."
  - heading: "[Launch day|Steps for the day]"
    sentences:
      - "Check that everyone on the run sheet is reachable."
      - "Tell {contact} that we are starting."
      - "Keep a record of how things stood beforehand."
      - "Work through the run sheet in order."
      - "Follow the first real case from start to finish."
      - "Write down every question."
      - "Call {party} around midday."
      - "Send a summary at the end of the day."
