name: "migration"
weight: 0.4
natures: ["system", "program"]
counterpart: "vendor"
days: [12, 30]
leads_to: ["training", "incident", "audit"]
nouns: ["migration", "cutover"]
mentions:
  - "the {name} migration to {party}"
  - "the migration of {thing} to {party}"
  - "our migration of {thing} to {party}"
  - "our {name} migration with {party}"
  - "the migration to {party} for {thing}"
events:
  - "the {when} migration of {thing} to {party}"
  - "the {when} {name} migration to {party}"
  - "our migration of {thing} to {party} in {when}"
  - "the {name} migration to {party} that we worked on in {when}"
  - "the migration of {thing} to {party} that we prepared in {when}"
  - "the {name} migration that we planned with {party} in {when}"
recaps:
  - "we were planning a migration of {thing} to {party}"
  - "we worked on a migration to {party} for {thing}"
  - "a migration was under way to put {thing} with {party}"
  - "{party} was the destination in a migration of {thing}"
scenes:
  - "we were getting ready to leave our provider and have {party} take over {thing}"
  - "we were switching providers, with {party} as the new one for {thing}"
  - "a few of us were working on the handover to {party} as our new provider for {thing}"
  - "we were leaving our previous supplier in favor of {party} for {thing}"
  - "{party} was lined up as the new home, history and all, for {thing}"
  - "{party} was to replace the company that hosted {thing}"
reasons:
  - "I'm documenting which provider has what."
  - "I may have to change a supplier myself, so I'm reading up."
  - "I'm collecting lessons from times we changed providers."
  - "I'm mapping where our data has lived."
  - "I'd like to reuse the plan as a template."

attributes:
  migration_motive:
    label: "reason for the move"
    type: "clause"
    cues: ["reason", "because", "motive", "why", "prompted"]
    values:
      - "the old provider is discontinuing the plan we are on"
      - "the old provider doubled its rates after being acquired"
      - "support requests were going unanswered for weeks at a time"
      - "we have outgrown the largest tier the old provider sells"
      - "the old provider would not sign our privacy terms"
      - "every custom report was being billed as a separate project"
      - "finance wants fewer suppliers and one combined bill"
      - "our insurer no longer accepts the old provider's credentials"
      - "the old provider is pulling out of our region"
      - "the same invoicing mistakes kept coming back every quarter"
      - "the old provider sent our files to another customer"
      - "we went through four account managers in a single year"
      - "the next contract would have locked us in for five years"
      - "the old provider only offers service in one language"
      - "(system) the old provider kept taking everything offline during working hours"
      - "(system) the old product cannot limit permissions by team"
      - "(system) our backups turned out to be impossible to restore"
      - "(system) the old product has had no updates for two years"
      - "(program) employees still had to submit everything on paper"
      - "(program) the old provider cannot cover staff who work remotely"
      - "(program) the old provider missed a legal filing on our behalf"
      - "(program) new hires were waiting months to be enrolled"
    say:
      - "We chose to move because {value}."
      - "The [main|real] reason for the move is that {value}."
      - "The reason we're changing providers is that {value}."
      - "What prompted the switch was that {value}."
      - "For anyone wondering why {thing} {is} changing providers, the short answer is that {value}."
      - "Our motive for changing providers is that {value}."
      - "We started looking for a new home for {thing} because {value}."
    prompt: ["Why are we moving[ at all|]?", "What's behind the switch to a new provider?", "Remind me why we're leaving the old provider?", "What do I tell people who ask why we're changing providers?"]
    ask:
      - "What was the reason for {event}?"
      - "Why did we undertake {event}?"
      - "What prompted {event}?"
      - "What was our motive for changing providers in {event}?"
    follow: ["why were we moving", "what was the reason for the move", "what prompted the switch"]
    reworded: ["what drove us to leave the previous supplier", "what made us want to change suppliers in the first place", "what pushed us to go elsewhere"]
    indirect: ["why we were moving", "what prompted the move"]
    terse: ["reason", "motive"]
    answer: "The reason for the move was that {value}."
  migration_lead:
    label: "migration lead"
    type: "person"
    cues: ["lead", "leads", "leading", "in charge", "coordinator"]
    say:
      - "{value} is [leading|in charge of] the move."
      - "The migration lead is {value}."
      - "The lead for the move on our side is {value}."
      - "{value} agreed to lead the move of {thing}."
      - "Several of us have a piece of the migration, and {value} is in charge of the whole."
      - "The coordinator for the migration is {value}, who keeps the master task list."
      - "{value} leads the move and settles anything that falls between teams."
    prompt: ["Who's leading the move?", "Who's in charge of the migration overall?", "Is there a named lead[ for this|]?", "Who is coordinating the move on our side?"]
    ask:
      - "Who was the lead for {event}?"
      - "Who was in charge of {event}?"
      - "Who was named to lead {event}?"
      - "Who acted as coordinator on our side for {event}?"
    follow: ["who was the migration lead", "who was in charge of the move", "who was the coordinator on our side"]
    reworded: ["who headed up the work", "which of our people was running the show", "who had overall responsibility for the switch"]
    indirect: ["who [led|was in charge of] the move", "who coordinated it for us"]
    terse: ["lead", "coordinator"]
    answer: "The migration lead was {value}."
  migration_method:
    label: "transfer method"
    type: "clause"
    cues: ["method", "approach", "strategy", "get everything across"]
    values:
      - "copying inactive data first and live data last"
      - "moving one department at a time, smallest first"
      - "doing a single bulk transfer while all changes are frozen"
      - "keeping both sides up to date until the switch"
      - "having the two providers exchange the files directly"
      - "loading a full copy early and topping it up nightly"
      - "working backward through the history one year at a time"
      - "sending numbered batches and signing off each one"
      - "recreating the settings by hand and importing the rest"
      - "passing everything through a checking step that we control"
      - "rebuilding from our own source documents instead of an export"
      - "starting with volunteers and following with everyone else"
      - "letting the new provider run the import while we supervise"
      - "taking the most complicated accounts first and the simple ones afterward"
      - "(system) restoring the latest backup and replaying the change log"
      - "(system) running a sync tool that mirrors every edit"
      - "(system) transferring each account the first time its owner logs in"
      - "(program) asking each employee to confirm a prefilled form"
      - "(program) enrolling people in groups by their hire date"
      - "(program) having each manager submit a verified roster"
    say:
      - "The [chosen|agreed] method for the transfer is {value}."
      - "The transfer method we're using is {value}."
      - "Our approach to the transfer is {value}."
      - "The plan is to get everything across by {value}."
      - "Of the ways we could move {thing}, the approach we settled on is {value}."
      - "After some time at the whiteboard, the transfer strategy we picked was {value}."
      - "The method for moving {thing} [comes down to|amounts to] {value}."
    prompt: ["How do we actually get everything over there?", "What's the approach[ to the transfer|]?", "Have we picked a method for moving the data?", "How will the data get from the old provider to the new one?"]
    ask:
      - "What transfer method was chosen for {event}?"
      - "What approach did we take to moving the data in {event}?"
      - "How did we plan to get everything across in {event}?"
      - "What was the transfer strategy for {event}?"
    follow: ["what transfer method did we choose", "what was our approach to the transfer", "how did we plan to get everything across"]
    reworded: ["how was the information supposed to reach the new supplier", "in what way did we mean to carry the files over", "what technique did we pick for shifting the data"]
    indirect: ["how we planned to get everything across", "which transfer method we picked"]
    terse: ["transfer [method|approach]"]
    answer: "The transfer method was {value}."
  migration_budget:
    label: "migration budget"
    type: "quantity"
    unit: "$"
    range: [4000, 48000, 250]
    revisable: true
    cues: ["budget", "budgeted", "set aside", "cost"]
    say:
      - "The budget for the move is {value}."
      - "We've [budgeted|set aside] {value} for the migration."
      - "The migration budget [is|stands at] {value}."
      - "The one-time cost of moving {thing} is budgeted at {value}."
      - "Counting outside help and a little for surprises, the migration budget [comes to|stands at] {value}."
      - "Finance has {value} set aside for the move itself, apart from the regular bills."
      - "The whole move has to fit in a budget of {value}."
    prompt: ["What's the budget[ for the move|]?", "How much have we set aside for the move?", "What is the move itself going to cost?", "How much money is there for the migration?"]
    ask:
      - "What was the budget for {event}?"
      - "How much did we set aside for {event}?"
      - "What one-time cost was budgeted for {event}?"
      - "How big a budget did {event} have?"
    follow: ["what was the migration budget", "how much did we set aside for the move", "what cost did we budget for the move"]
    reworded: ["how much money was earmarked for the switch", "what were we prepared to spend on changing over", "what funding did the move get"]
    indirect: ["how much we [budgeted|set aside]", "what the budget was"]
    terse: ["budget", "budgeted cost"]
    answer: "The migration budget was {value}."
  migration_cutover_date:
    label: "cutover date"
    type: "date"
    when: "future"
    revisable: true
    cues: ["cutover", "cut over", "switchover", "switch over", "go-live", "go live"]
    say:
      - "Cutover is [set|scheduled|planned] for {value}."
      - "We [cut over|switch over] on {value}."
      - "The cutover date is {value}."
      - "The go-live date for {thing} with the new provider is {value}."
      - "Everything in the plan counts back from the switchover on {value}."
      - "We cut over to the new provider on {value}, so that day needs to stay clear."
      - "Having checked vacations and both companies' calendars, we have the {name} cutover down for {value}."
    prompt: ["When do we [switch|cut] over?", "What's the cutover date?", "Which date should I keep clear for the cutover?", "What day is the switchover planned for?"]
    ask:
      - "What cutover date was set for {event}?"
      - "When was go-live scheduled for {event}?"
      - "On what date were we due to switch over in {event}?"
      - "What was the planned switchover date for {event}?"
    follow: ["what was the cutover date", "when were we due to switch over", "when was go-live scheduled"]
    reworded: ["on what day was the new supplier meant to take over", "which day did we pick for making the jump", "when was the change supposed to take effect"]
    indirect: ["when we were due to cut over", "which day the switchover was planned for"]
    terse: ["[cutover|switchover] date"]
    answer: "The cutover was scheduled for {value}."
  migration_records:
    label: "record count"
    type: "quantity"
    unit: "records"
    range: [420, 9600, 10]
    cues: ["to move", "count", "counted", "in scope", "total"]
    say:
      - "There are {value} to move."
      - "The count for the transfer came to {value}."
      - "In all, {value} are in scope for the move."
      - "We counted {value} that have to go across[, history included|]."
      - "With the duplicates weeded out, the {name} migration covers a total of {value}."
      - "The total going to the new provider is {value}."
      - "Our count of what has to go across stands at {value}."
    prompt: ["How many records are there to move?", "Do we have a record count?", "How many records are going across?", "How many records does the transfer cover?"]
    ask:
      - "How many records were there to move in {event}?"
      - "What was the record count for {event}?"
      - "How many records were in scope for {event}?"
      - "What total number of records did {event} cover?"
    follow: ["how many records were there to move", "what was the record count", "how many records were in scope"]
    reworded: ["how many entries had to be carried over", "how many items of data were going to the new supplier", "how many individual entries were being transferred"]
    indirect: ["how many records [we had to move|were in scope]"]
    terse: ["record count", "number of records to move"]
    answer: "There were {value} to move."
  migration_rollback_trigger:
    label: "rollback trigger"
    type: "clause"
    cues: ["rollback", "roll back", "trigger", "back out", "revert"]
    values:
      - "the totals on the two sides fail to match"
      - "anyone can see personal details that are not theirs"
      - "a single open item turns out to be missing"
      - "the new provider's support line goes unanswered for an hour"
      - "the final checks are still running at midnight"
      - "transferred files arrive blank or unreadable"
      - "we cannot get a basic activity report out of the new provider"
      - "more than one spot check in twenty fails"
      - "the change history has gaps in it"
      - "entries show up under the wrong person's name"
      - "notices start going out to people who should not get them"
      - "two department heads report that their teams cannot work"
      - "anything we had deleted comes back as active"
      - "the new provider cannot confirm receipt in writing that day"
      - "(system) a whole team is still unable to log in by noon"
      - "(system) ordinary requests take longer than half a minute"
      - "(system) the first overnight backup does not complete"
      - "(program) any employee is shown as ineligible by mistake"
      - "(program) payroll rejects the first file from the new provider"
      - "(program) anyone's original enrollment date gets reset"
    say:
      - "We roll back if {value}."
      - "We'll roll back to the old provider if {value}."
      - "The [agreed|one] trigger for a rollback is that {value}."
      - "If {value}, we back out of the move."
      - "We'll live with small annoyances, but we revert to the old provider if {value}."
      - "So that nobody has to argue it out on the day, the rule is that we roll back if {value}."
      - "The plan calls for a rollback if {value}."
    prompt: ["What would make us go back to the old provider?", "What's the rollback trigger?", "At what point do we back out of the move?", "What has to go wrong on the day for us to undo the switch?"]
    ask:
      - "What was the rollback trigger for {event}?"
      - "Under what condition would we roll back {event}?"
      - "What would have made us back out of {event}?"
      - "In {event}, what had to happen for us to revert to the old provider?"
    follow: ["what was the rollback trigger", "what would have made us roll back", "under what condition would we back out"]
    reworded: ["what would have made us return to the previous supplier", "which problem would be bad enough to undo the switch", "in what situation would we abandon the move on the day"]
    indirect: ["what would trigger a rollback", "in what case we'd [back out|revert]"]
    terse: ["rollback [trigger|condition]"]
    answer: "The rule is to roll back the migration if {value}."
  migration_retention:
    label: "read-only access period"
    type: "quantity"
    unit: "days"
    range: [20, 120, 5]
    cues: ["read-only", "old account", "access", "stays open"]
    say:
      - "The old account stays open, read-only, for {value} after the switch."
      - "We keep read-only access at the old provider for {value}."
      - "The read-only period at the old provider is {value}."
      - "Once we've moved, we have {value} of read-only access to the old account."
      - "The old provider agreed to leave our {name} history available, read-only, for {value}."
      - "The old account goes read-only at the move, and people then have {value} to fetch what they need."
      - "Our read-only access to the old provider [ends|runs out] {value} after the switch."
    prompt: ["How long can we still get at the old account?", "Does the old account close right away, or do we get some time?", "How long will I be able to look things up at the old provider?", "How long is the read-only period?"]
    ask:
      - "How long was the old account to stay available after {event}?"
      - "How many days of read-only access did we arrange in {event}?"
      - "What was the read-only period at the old provider for {event}?"
      - "In {event}, how long would we keep access to the old provider?"
    follow: ["how long was the read-only period", "how long would we keep access to the old provider", "for how many days was the old account to be kept"]
    reworded: ["how long could people still look things up at the previous supplier", "what grace period did we get before the former service went dark", "how long after the switch would our history remain viewable in its former home"]
    indirect: ["how long the old account stays read-only", "how many days we keep access to the old account"]
    terse: ["read-only [access |]period"]
    answer: "The old account was to stay open, read-only, for {value}."

beats:
  - name: "kickoff"
    purpose: "Announce the move to a new provider, say why, and name who leads it."
    stage: "open"
    sources: ["linear", "jira", "confluence", "fireflies"]
    states: ["migration_motive", "migration_lead"]
    titles:
      - "We're moving {thing} to {party}"
      - "Kickoff: {name} migration to {party}"
      - "{Party} will be our new {name} provider"
      - "Getting the {org} {name} migration started"
      - "Heads-up on {thing} and {party}"
      - "First steps for moving {thing} to {party}"
    open:
      - "The contract is signed, so {event} is [on|really happening]."
      - "Work starts this week on {event}."
      - "Word has gotten around about {event}, and it's true."
      - "We got the go-ahead for {event} on {day}."
      - "We're pulling a small group together for {event}."
      - "After a lot of talking about it, we're starting {event}."
      - "{Event} is going to touch more people than it first appears, so we're saying so early."
    points:
      - "For now, everyone should carry on with {thing} exactly as before."
      - "The first job is finding out who relies on {thing}, including the people we don't know about."
      - "{Contact} is our person at {party} and has done [plenty|a good many] of these."
      - "Any questions from the old provider about our plans should be passed on, so that they get one consistent answer."
      - "We're moving what we have, and the wish list can wait until afterward."
      - "Whoever set up {thing} originally has left, so some of the settings will take work to explain."
      - "We expect at least one private spreadsheet to surface that turns out to be essential."
      - "{Colleague} is digging out the old contract to see what it says about leaving."
    exchanges:
      - ["Is the choice of {party} still open?", "No, the contract with {party} is signed. How we get there is still open, and that's where input would help."]
      - ["Will we lose our history?", "It's meant to come with us. Tell me what you look up most and I'll check that first.", "I'll make a list."]
      - ["What do you need from my team?", "One person who really knows how you use {thing}, and who can check their part once it has moved.", "That would be {colleague}. I'll ask today."]
      - ["Has anyone here done one of these?", "{Colleague} worked on one at a previous job and has offered to look over our task list."]
      - ["Should I hold off on the changes I had planned?", "If they can wait, yes. Otherwise we end up doing them twice."]
      - ["(system) Will my bookmarks still work?", "Assume they won't. I'll send the new links in good time."]
      - ["(program) Does this change who qualifies?", "No, the rules are ours. Only the company handling the paperwork changes."]
    objections:
      - ["People have only just gotten used to {thing} the way {it} {is}.", "I know, and I'll keep as much looking the same as I can.", "Okay. Give them plenty of warning about whatever does change."]
      - ["These always take more work than anyone admits.", "No argument. That's why I'm asking for help now, while it's only tedious.", "[Fine, count me in.|Put me down for something small.]"]
    next:
      - "list everyone who depends on {thing}"
      - "set up a weekly check-in with {contact}"
      - "read the exit terms in the old contract"
      - "start a task list for the move to {party}"
      - "ask each team for a contact by {day}"
      - "find out what {party} needs from us first"
  - name: "plan"
    purpose: "Lay out how the move will be done and what it may cost."
    stage: "active"
    sources: ["confluence", "google_drive", "linear", "github"]
    states: ["migration_method", "migration_budget"]
    titles:
      - "Plan for moving {thing} to {party}"
      - "{Name} migration plan ({party}), for comment"
      - "How {thing} will get to {party}"
      - "{Org} migration: {name} steps and budget"
      - "Mapping our {name} setup onto {party}"
      - "Working plan for the {org} {name} move"
    open:
      - "The plan for {event} is ready for [comments|people to poke holes in]."
      - "We've worked out how to tackle {event}."
      - "{Event} now has a plan that fits on [a page|one whiteboard]."
      - "We sat down with {contact} on {day} and sketched out {event}."
      - "There were a few ways to go about {event}, and we've picked one."
      - "We were asked for a plan and a budget for {event}, and both are ready."
      - "Most of the unknowns in {event} now have a name next to them."
    points:
      - "Most of our fields have an obvious match at {party}, and the rest need a human to think about them."
      - "Our notes field has been used for all sorts of things over the years and will need sorting by hand."
      - "Each step has one owner and a way to tell that it worked."
      - "We keep an untouched copy of the {name} data before anything is moved."
      - "The word \"status\" means something different at {party}, which took [a whole call|a while] to notice."
      - "The cleanup is the dull part and probably the biggest."
      - "(system) Permissions don't carry over, so the roles have to be set up again at {party}."
      - "(program) The forms and the handbook page both name the old provider and will need rewriting."
      - "{Colleague} has gone through the steps looking for anything that can't be undone."
    exchanges:
      - ["Has {party} seen the plan?", "{Contact} read it and had {few} comments, all of them sensible."]
      - ["Which part worries you?", "The things connected to {thing} that nobody has told me about. If you know of one, now is the time.", "I may have one. I'll check and send you the details."]
      - ["Can we fix the category names while we're at it?", "Afterward, please. If we rename things on the way I can't compare before and after."]
      - ["Who does the checking, us or them?", "Both. They check that it arrived and we check that it makes sense."]
      - ["Is there any slack in the plan if a step takes longer than we think?", "Some, mostly after the practice run, since that's where we expect to find things to fix."]
      - ["(system) Do the scheduled exports come along?", "They have to be recreated. I've found {few} so far."]
    objections:
      - ["This leans too hard on {colleague}.", "It does. I'll pair someone up for the steps nobody else can do.", "Thanks, that would make me a lot more comfortable."]
      - ["I think we're overplanning a fairly small move.", "Maybe. Show me a step you'd drop and I'll drop it.", "Give me until {day}."]
    next:
      - "finish the field mapping with {contact}"
      - "put an owner on every step by {day}"
      - "take a safe copy of the {name} data"
      - "walk {boss} through the plan"
      - "ask {colleague} about the fields nobody recognizes"
      - "send {party} our list of open questions"
  - name: "scheduling"
    purpose: "Agree on the cutover date and the division of work with the new provider."
    stage: "active"
    outside: true
    sources: ["fireflies", "hubspot"]
    states: ["migration_cutover_date"]
    titles:
      - "Scheduling the {name} cutover with {party}"
      - "{Company} and {party}: {name} migration timing"
      - "Who does what: {org} {name} move"
      - "{Name} migration check-in with {contact}"
      - "What we need from {party} for {thing}"
      - "Calendar for bringing {thing} to {party}"
    open:
      - "We'd like to pin down the calendar for the {name} migration."
      - "Thanks for your help so far with the migration of {thing}."
      - "Our side of the {name} migration is taking shape, and we need a few things from yours."
      - "We want to be sure we both have the same picture of the {name} cutover."
      - "We've talked to the teams that rely on {thing} and can now be definite about the migration."
      - "There are some practical points to settle before the cutover of {thing}."
      - "It's time to divide up the remaining work on the {name} migration."
    points:
      - "We'll need someone from your side who can fix things on the day, with a direct number."
      - "Please don't contact our staff until our own announcement has gone out."
      - "We'll close out the contract with the old provider ourselves."
      - "If an entry is rejected, we'd like to be told which one and why, in plain words."
      - "Some of our older {name} entries are untidy, and we apologize in advance."
      - "We'd like a practice run on your side before anything counts."
      - "Your welcome guide is good, though it's longer than anyone here will read."
      - "{Colleague} will be doing our checks and may come to you with very specific questions."
    exchanges:
      - ["Has your old provider been cooperative?", "Yes, though they aren't quick. We're getting what we ask for, usually after one reminder."]
      - ["Who can confirm on the day that it all looks right?", "{Colleague} does the checks and I'll pass on the result.", "We'll wait for your word, then."]
      - ["Did you get our intake questionnaire?", "Yes, it's mostly done. I'm stuck on the page about categories.", "Everyone is. Leave it and we'll do it together."]
      - ["What should we do with entries that have blanks?", "Set them aside and tell us. Please don't fill in defaults."]
      - ["Is anything else big going on at {company} around then?", "Nothing I know of, and I did ask around."]
      - ["(system) How many administrators should we set up?", "Just me and {colleague} to begin with."]
    objections:
      - ["A dedicated person on the day isn't part of our standard service.", "I understand, but I can't be sitting in a queue while people wait on {thing}.", "I'll see who I can free up."]
      - ["We'd prefer to send our own welcome message to your people.", "They'll take it for a scam unless they've heard from us first.", "That has happened. We'll hold it."]
    next:
      - "send you the finished questionnaire by {day}"
      - "give you phone numbers for our side"
      - "send a calendar hold to both teams"
      - "show you our staff announcement before it goes out"
      - "put {colleague} in touch with your import team"
      - "write up who does what for {thing}"
  - name: "rehearsal"
    purpose: "Report on a practice run, size the transfer and agree when to roll back."
    stage: "active"
    chance: 0.95
    sources: ["jira", "linear", "github", "confluence", "google_drive"]
    states: ["migration_records", "migration_rollback_trigger"]
    titles:
      - "Dry run results: {name} to {party}"
      - "What the {org} {name} rehearsal turned up"
      - "{Name} migration: fixes after the {org} dry run"
      - "Practice run of {thing} at {party}"
      - "Checks and rollback for the {org} {name} move"
      - "Rehearsing the {name} cutover with {party}"
    open:
      - "We did a dry run for {event} on {day}."
      - "The rehearsal for {event} went [about as well as rehearsals do|better than we feared]."
      - "We've now tried {event} on a copy of the real data."
      - "We practiced {event} on a copy and kept notes."
      - "A few things came out of the practice run for {event}, none of them alarming."
      - "{Colleague} spent [the morning|most of {day}] trying to break the test copy for {event}."
      - "We know a lot more about {event} now that we've walked through it once."
    points:
      - "Nothing live was touched, and {party} is wiping the practice copy."
      - "Names with accents came through [mangled|as little boxes] until {contact} changed a setting."
      - "We found several entries called \"test, do not use\", all of them in use."
      - "Checking the results took longer than any other step of the practice run."
      - "A couple of steps in the instructions were in the wrong order, which is what rehearsals are for."
      - "{Colleague} followed the steps without help, to prove they make sense to someone who didn't write them."
      - "We also practiced undoing the move, and that worked."
      - "(system) Times came across in the wrong time zone on the first attempt."
      - "(program) A few people appear twice because they left {company} and came back."
    exchanges:
      - ["Were the problems in the practice run on our side or at {party}?", "Mostly ours. People have entered the same things in different ways over the years, and the import is stricter than we are."]
      - ["Do we need another practice run?", "Not a full one. We'll repeat only the steps that tripped us up, once they've been corrected."]
      - ["How did you pick what to check?", "Some at random, plus every oddball {colleague} could remember."]
      - ["How was {party} to work with?", "Good. {Contact} [stayed on the line the whole time|answered every question within minutes] and fixed things as we found them."]
      - ["Can I look at how my team's entries came out?", "Yes, I saved screenshots. Tell me by {day} if anything looks off."]
      - ["Are we correcting the bad entries before or after?", "Before, at the source, so we only do it once."]
    objections:
      - ["A quiet practice run doesn't tell us much about a real working day.", "True. It tells us the steps work, and we have a way back for the rest.", "As long as we'd really use it."]
      - ["I don't think spot checks are enough for {thing}.", "Give me the entries you care about most and I'll check each by hand.", "All right, you'll have a list by {day}."]
    next:
      - "correct the step order in the instructions"
      - "send {contact} the entries that were rejected"
      - "clean up the leftover test entries by {day}"
      - "repeat the steps that failed, with {colleague} watching"
      - "get {party} to confirm the practice copy is gone"
      - "turn our {name} spot checks into a proper list"
  - name: "status"
    purpose: "Give a status report on the move and its schedule."
    stage: "active"
    chance: 0.3
    sources: ["linear", "jira", "fireflies", "hubspot"]
    revises: ["migration_cutover_date"]
    titles:
      - "Where the {org} {name} migration stands"
      - "{Name} move to {party}: status and schedule"
      - "Open items before {thing} can go to {party}"
      - "Weekly check on the {org} {name} move"
      - "Calendar check for {thing} and {party}"
      - "Still to do for the {org} {name} cutover"
    open:
      - "A quick status on {event}."
      - "We went down the task list for {event} with {contact} on {day}."
      - "{Boss} asked where {event} stands."
      - "What's left of {event} is mostly small tasks spread over several teams."
      - "Several people have asked about the calendar for {event}."
      - "We've had our regular look at the schedule for {event}."
      - "There's nothing worrying to report on {event}."
    points:
      - "Most teams have answered our questions, and we're chasing the rest."
      - "{Party} has finished setting up our account."
      - "The cleanup of old {name} entries is [past the worst|slow but moving]."
      - "The staff announcement is drafted and with {boss}."
      - "We're still waiting for one form from the old provider."
      - "{Colleague} has picked up the tasks that had no owner."
      - "Requests for new features are being written down for after the move."
      - "The task list is the place to look, since it's the only thing we keep current."
    exchanges:
      - ["Is anything stuck?", "Nothing serious. A couple of tasks are waiting on replies, and I'll call about those today."]
      - ["Does {party} have the same calendar as we do?", "Yes, I went through it with {contact} line by line and sent a copy afterward."]
      - ["Could you use another pair of hands?", "For the cleanup, always. It's dull, I should warn you.", "I have a free hour on {day}."]
      - ["Do I owe you anything?", "Just your list of reports that use {thing}. I need it to know what to check after the switch.", "Sorry, I'll get it to you by {day}."]
      - ["Are the people we need all around?", "I've checked the vacation calendar, and yes."]
      - ["How confident are you that we'll be ready in time?", "Fairly confident. The big pieces are done, and everything that's left has an owner."]
    objections:
      - ["My team hears about this move only by accident.", "That's on me. I'll send a short note every {day} from now on.", "Thanks, that's all we need."]
      - ["The list seems to get longer every time I look.", "It does, but the items are getting smaller as we break the big ones down. Nothing new has been added to the scope.", "Okay, that's reassuring."]
    next:
      - "chase the old provider for the missing form"
      - "go over the calendar with {contact} on {day}"
      - "nudge the teams that haven't answered"
      - "close the finished tasks on the {name} list"
      - "get the announcement back from {boss}"
      - "confirm who from {party} is on duty"
  - name: "ready"
    purpose: "Close the preparation and tell staff what to expect from the move."
    stage: "done"
    chance: 0.95
    sources: ["confluence", "google_drive", "fireflies", "jira"]
    states: ["migration_retention"]
    titles:
      - "Ready to move {thing} to {party}"
      - "What the {org} {name} move means day to day"
      - "{Name} migration to {party}: preparation complete"
      - "Go-ahead for the {org} {name} cutover"
      - "Last notes before the {org} {name} switch"
      - "Staff guide to {thing} at {party}"
    open:
      - "Preparation for {event} is [done|complete], and all that's left is the day itself."
      - "We held the go or no-go for {event} on {day}, and it's a go."
      - "Everything we can do ahead of {event} has been done."
      - "{Event} is nearly here, and there are a few things worth knowing beforehand."
      - "{Boss} has looked over the checklist for {event} and is satisfied."
      - "The task list for {event} is finally [all checked off|down to the day itself]."
      - "We're as ready for {event} as we're going to get."
    points:
      - "People will start getting emails from {party} about {thing}, and those are not phishing."
      - "Things will look different at first, and a one-page guide shows where the usual ones went."
      - "Anything odd should be reported right away, even if it seems too small to mention."
      - "The closing arrangements with the old provider are agreed in writing."
      - "{Contact} will be on call for us throughout the switch."
      - "{Colleague} is holding drop-in time afterward for anyone who gets lost."
      - "(system) Anyone with a login will be asked to set a new password the first time in."
      - "(program) Requests already in progress carry over and don't need to be made again."
      - "Thanks are due to everyone who cleaned up old entries without being asked twice."
    exchanges:
      - ["Do I have to do anything beforehand?", "Read the guide, and finish anything you've left half done."]
      - ["What if I'm away when it happens?", "It'll all be waiting when you're back. Find {colleague} if you get stuck."]
      - ["Should I keep my own copy of things, just in case?", "Please don't. We have a full copy in the restricted folder, and private ones go out of date and get forgotten."]
      - ["Do problems go to us or to {party}?", "To us first, so we can spot the patterns."]
      - ["Is there anything left that could stop it?", "Nothing I know of. We'll take one last look that morning."]
      - ["How will we know when it's safe to start working again after the switch?", "A short message goes to everyone once the move is finished. Until it arrives, please don't enter anything."]
    objections:
      - ["Nobody is going to read the guide.", "Probably not, so it's mostly pictures, and I'll be walking around on the day.", "That might work."]
      - ["I'm uneasy calling this ready when we haven't done it for real.", "It's only the preparation I'm calling finished. We'll keep a separate record of the day itself.", "Okay, I can live with that."]
    next:
      - "send the one-page guide to everyone who relies on {thing}"
      - "give {contact} our formal go-ahead"
      - "post a reminder just before the switch"
      - "book a room for the drop-in help"
      - "tell finance to expect bills from {party}"
      - "print the checklist and the phone numbers"

talk:
  - ["Who owns the data once it's at {party}?", "We do. It's in the contract, and {colleague} made sure of the wording."]
  - ["Where's the task list for the move?", "In the team folder. If you find a copy anywhere else, it's out of date."]
  - ["What usually goes wrong with these?", "Something small that nobody knew was connected, like a form or a report. That's why we ask every team what they use."]
  - ["Do we have to tell anyone outside {company}?", "Only if their details are involved, and legal makes that call."]
  - ["Can I talk to {contact} myself?", "Sure, just copy me so we don't ask the same thing twice."]
  - ["Is a move a good moment to throw out old stuff?", "Duplicates, yes. For anything else, check the retention rules first."]
  - ["How do we know the old provider deletes our things?", "We ask for a signed letter saying so, and keep asking until it comes."]
  - ["Why not let {party} handle the whole thing?", "They can tell whether a file arrived, but only we can tell whether what's in it makes sense."]
  - ["Does anyone actually understand all of our {name} setup?", "{Colleague} comes closest. We're writing it down as we go, so that it isn't only in one head."]
  - ["Can I email an export to myself to work on?", "No, exports stay in the restricted folder. I can give you access if you need to work on one."]
  - ["Do we write these up afterward?", "A page, yes. The notes from the last one saved me a lot of grief."]
  - ["What happens to the old instructions?", "They get marked as retired and point to the new ones. If we delete them, people use their printouts."]
outside_talk:
  - ["How would you like files to be exchanged?", "Through your secure upload, please. Nothing with personal details goes by email."]
  - ["Who do we call if we can't reach you?", "Try {colleague} first, and then {boss}. I'll send you both numbers."]
  - ["How do your people take to change?", "Fine, if they're warned. They don't like finding out from a stranger."]
  - ["Do you have documentation for {thing}?", "We have working notes, and some of them are out of date. I'll send what there is and mark the parts to trust."]
  - ["Is a weekly check-in enough?", "I think so. {Day} at {time} suits us, and let's cancel when there's nothing to say."]
  - ["May we tidy up formatting as we go?", "Spaces and capitals, sure. Ask before you touch anything that could change the meaning."]
  - ["Where should our invoices go?", "To accounts payable, please, with {thing} named in the description so they know whose budget it is."]
  - ["Do you want our logo or yours on what people see?", "Ours, if it's no trouble. It saves a lot of questions."]
  - ["Does anything else depend on {thing}?", "A few reports that I know of. I keep a list, and you're welcome to it."]
  - ["Can we keep a test copy for troubleshooting?", "Only while you need it, and tell us when it's gone."]
  - ["How do you want to hear about problems?", "Early. Call if it's urgent, and otherwise put it on the shared list."]
  - ["Do you need anything from us for your files?", "Your insurance certificate and the signed privacy terms. {Colleague} collects those."]
  - ["Are there abbreviations we should know?", "Dozens, and some mean two things. Ask whenever you hit one."]
  - ["Would you be willing to act as a reference?", "Possibly, but please ask again once we've been with you for a few months."]
sections:
  - heading: "[Scope|What moves]"
    sentences:
      - "The move covers {thing} and the history that goes with {them}."
      - "Our own rules stay as they are, and only the provider changes."
      - "Personal copies and side spreadsheets are their owners' business."
      - "Improvements are collected on a separate list for later."
      - "Reports that draw on {thing} are checked by the teams that use them."
      - "Anything not on the task list should be assumed to have been forgotten, and mentioned."
  - heading: "[Checking the data|Verification]"
    sentences:
      - "Checks are done by someone other than the person who did the copying."
      - "We look at the oldest, the newest and the strangest entries as a matter of course."
      - "A report of success from {party} is where our checking starts."
      - "Every difference gets written down, including the ones we can explain."
      - "Mistakes that were there before the move are noted separately."
      - "{Colleague} keeps the results with the plan."
  - heading: "[Handling the data|Privacy during the move]"
    sentences:
      - "Exports are kept in a restricted folder and nowhere else."
      - "Only the people working on the move can open them."
      - "{Party} may use our data for providing the service and for nothing further."
      - "Working copies are deleted when they're no longer needed."
      - "Screenshots for guides use made-up names."
      - "A file sent to the wrong place is reported to {boss} the same day."
  - heading: "[Keeping people informed|Communication]"
    sentences:
      - "Staff hear from us before they hear from {party}."
      - "Each team has one contact who passes things on."
      - "Notices say what to do first and explain afterward."
      - "A question that gets asked twice goes into the guide."
      - "People on leave get their own note, since they miss everything else."
      - "We stay courteous about the old provider in anything written."
  - heading: "[Leaving the old provider|Closing out the old contract]"
    sentences:
      - "Notice goes in writing to the address named in the contract."
      - "We ask for a complete copy of whatever they hold on {thing}."
      - "Finance stops any automatic payment once the last bill is settled."
      - "The last bill gets a closer read than usual."
      - "We ask for written confirmation when our data has been deleted."
      - "The old contract stays on file with the correspondence."
checklists:
  - heading: "[Before the switch|Preparation checklist]"
    sentences: ["List everyone who depends on {thing}.", "Read the exit terms of the old contract.", "Take a full copy and make sure it opens.", "Agree on the field mapping with {party}.", "Clear out duplicates.", "Rehearse the steps, including the way back.", "Warn staff and send the guide.", "Swap phone numbers with {contact}."]
  - heading: "[On the day and after|Cutover checklist]"
    sentences: ["Confirm that {party} is standing by.", "Follow the steps in order and note the time of each.", "Have a second person run the checks.", "Try one ordinary {name} task from start to finish.", "Tell staff when it's safe to carry on.", "Keep one list of everything reported.", "Update links and forms that name the old provider.", "Delete the working copies."]
