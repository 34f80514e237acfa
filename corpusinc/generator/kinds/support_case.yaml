name: "support_case"
weight: 1.5
natures: ["system", "process", "offering"]
counterpart: "customer"
led_by: ["support", "customer"]
days: [4, 20]
leads_to: ["change_request", "dispute", "renewal"]
nouns: ["complaint", "support case"]
mentions:
  - "the {org} complaint about {thing}"
  - "the complaint that {party} made about {thing}"
  - "the {name} complaint from {party}"
  - "the {org} support case about {thing}"
  - "the support case from {party} about {thing}"
  - "the complaint from {party} about {thing}"
events:
  - "the {when} {org} complaint about {thing}"
  - "the {name} complaint from {party} in {when}"
  - "the {when} support case from {party} about {thing}"
  - "the complaint that {party} [made|raised] about {thing} in {when}"
  - "the support case that {party} opened about {thing} in {when}"
  - "the {org} support case on {thing} from {when}"
series: ["complaints about {thing}", "support cases about {thing}"]
recaps:
  - "{party} [made|lodged|sent in] a complaint about {thing}"
  - "we handled a support case from {party} on {thing}"
  - "a complaint about {thing} reached us from {party}"
  - "{party} opened a support case concerning {thing}"
scenes:
  - "{party} got in touch to say they were unhappy with how we handle {thing}"
  - "{party} was grumbling to our help desk about {thing}"
  - "{party} had a gripe, though nothing had actually broken, about {thing}"
  - "someone at {party} came to us for help because they were fed up with {thing}"
  - "{party} told us they didn't like the way things work with {thing}"
  - "{party} wrote to our help desk, irritated about {thing}"
  - "{party} voiced dissatisfaction with {thing}"
reasons:
  - "I'm sampling tickets to see how we treat unhappy customers."
  - "I'm putting together voice-of-the-customer notes."
  - "I want an example to coach new agents with."
  - "I'm writing a help article and want it grounded in a real case."
  - "I like to know an account's history before I pick up the phone."

attributes:
  support_case_grievance:
    label: "grievance"
    type: "clause"
    cues: ["grievance", "unhappy", "complained", "sore point", "objection", "frustration"]
    say:
      - "The [main |]grievance is that {value}."
      - "They [complained|wrote in unhappy] that {value}."
      - "The sore point is that {value}."
      - "Their [main |real ]objection is that {value}."
      - "[Most of the|The] frustration comes from the fact that {value}."
      - "They are unhappy [because|that] {value}."
      - "There was a fair amount of background, but what they are unhappy about is that {value}."
    prompt: ["What are they unhappy about?", "What's the [actual |]grievance?", "What exactly is bothering them?", "What are they complaining about, in short?"]
    ask:
      - "What was the customer unhappy about in {event}?"
      - "What was the [main |]grievance in {event}?"
      - "What exactly did the customer object to in {event}?"
      - "What was the customer's sore point in {event}?"
    follow: ["what exactly was the customer unhappy about", "what was the customer's main grievance", "what did the customer object to"]
    reworded: ["what exactly was bugging the customer", "what did the customer say was wrong", "what had annoyed the customer"]
    indirect: ["what they were unhappy about", "what the customer's sore point was"]
    terse: ["[customer's|main] grievance"]
    answer: "The customer's grievance was that {value}."
  support_case_number:
    label: "case number"
    type: "name"
    values: ["CS-#####", "SC-#####", "CASE-#####"]
    cues: ["case number", "reference", "logged as", "filed under"]
    say:
      - "The case number is {value}."
      - "[It is|This is|The case is] logged as {value}."
      - "Our reference [for the case |]is {value}."
      - "Everything [on this |]is filed under {value}."
      - "{Value} is the case number to quote."
      - "Quoting the reference {value} saves telling the whole story again."
      - "The case was logged as {value}, and [all the notes|the correspondence] can be found there."
    prompt: ["Is there a case number?", "What's the reference for the case?", "What's the case logged as?", "Which case number should I quote?"]
    ask:
      - "What is the case number for {event}?"
      - "What reference was given to {event}?"
      - "What case number did we log for {event}?"
      - "What is our reference number for {event}?"
    follow: ["what is the case number", "what reference was the case given", "what number was the case filed under"]
    reworded: ["what identifier would I look the ticket up by", "which code did the help desk assign", "what is the ticket's tracking code"]
    indirect: ["what number it was [logged|filed] under", "the case reference"]
    terse: ["case [number|reference]"]
    answer: "The case number is {value}."
  support_case_contacts:
    label: "number of contacts before the case was opened"
    type: "quantity"
    unit: "times"
    range: [2, 15, 1]
    cues: ["contacted", "contacts", "raised", "been in touch", "brought it up"]
    say:
      - "They had [already |]contacted us {value} before the case was opened."
      - "It had been raised {value} before anyone opened a case."
      - "Before this was logged, they had been in touch about it {value}."
      - "They brought it up {value} before it became a case."
      - "Going by our own records, we were contacted about this {value} before it was [written down properly|given a case]."
      - "The same point was raised {value} before we logged it."
      - "Counting calls and emails together, they had been in touch {value} before a case existed."
    prompt: ["Is this the first we've heard of it?", "How often had they asked before we opened a case?", "Had they mentioned it before?", "How many times had they been in touch about this already?"]
    ask:
      - "For {event}, how many times had the customer contacted us before the case was logged?"
      - "How many earlier contacts led up to {event}?"
      - "In {event}, how many times had the customer been in touch before we opened a case?"
      - "How often had the issue been raised before we logged {event}?"
    follow: ["how many times had the customer contacted us before the case was logged", "how often had the customer raised the issue before a case was opened", "how many times had the customer been in touch before we opened a case"]
    reworded: ["how often had the customer asked before we wrote the problem down", "how many tries did the customer need to get a ticket opened", "how often had we already heard about the problem from the customer"]
    indirect: ["how many times they contacted us before we opened a case", "how often they'd raised it before it was logged"]
    terse: ["number of contacts before logging"]
    answer: "The customer had contacted us {value} before the case was opened."
  support_case_response_date:
    label: "final response date"
    type: "date"
    when: "future"
    revisable: true
    cues: ["final response", "formal answer", "written response", "due", "deadline"]
    say:
      - "Our final response is due [on|by] {value}."
      - "The deadline for our formal answer is {value}."
      - "A [final|formal] written response goes out by {value}."
      - "{Value} is the date for our final response."
      - "We have committed to a formal answer by {value}."
      - "Whatever is agreed informally along the way, the final response in writing is due on {value}."
      - "The final written response has to be [out|sent] by {value}."
    prompt: ["When is the final response due?", "Is there a date for the formal answer?", "What's the deadline for the written response?", "By when does the formal reply go out?"]
    ask:
      - "When is our final response to {event} due?"
      - "What is the deadline for the formal answer to {event}?"
      - "By what date did we promise a written response to {event}?"
      - "What date was set for the final response on {event}?"
    follow: ["when is our final response due", "what is the deadline for the formal answer", "by when did we promise a written response"]
    reworded: ["by when do we owe the customer our official reply", "what day did we promise for the closing letter", "when should the customer have our closing reply in writing"]
    indirect: ["when our [final|written] response is due", "what deadline we have for the formal answer"]
    terse: ["final response [deadline|due date]"]
    answer: "The final response is due on {value}."
  support_case_reason:
    label: "underlying reason"
    type: "clause"
    cues: ["reason", "explanation", "why", "stems from", "goes back to"]
    say:
      - "The [underlying |real |]reason is that {value}."
      - "The explanation [is|turned out to be] that {value}."
      - "The problem stems from the fact that {value}."
      - "As for why it works this way, {value}."
      - "The whole thing goes back to the fact that {value}."
      - "It took some digging through old records, but the reason is that {value}."
      - "The explanation we found is that {value}."
    prompt: ["Why is it like that for them?", "Do we know the reason behind the problem?", "Did you find an explanation for what they're seeing?", "How did it end up this way for them?"]
    ask:
      - "What was the underlying reason for the problem in {event}?"
      - "What explanation did we find when we looked into {event}?"
      - "In {event}, what turned out to be the reason for the customer's problem?"
      - "What reason did we find for the situation behind {event}?"
    follow: ["what was the underlying reason for the problem", "what explanation did we find for the problem", "why was the customer having the problem"]
    reworded: ["what did we learn about how things had ended up that way", "what turned out to be behind the problem", "how had the situation come about"]
    indirect: ["why the problem was happening", "what explanation we found"]
    terse: ["underlying [reason|explanation]"]
    answer: "The reason for the problem was that {value}."
  support_case_workaround:
    label: "workaround"
    type: "clause"
    cues: ["workaround", "stopgap", "work around", "interim", "temporary"]
    say:
      - "The workaround is to {value}."
      - "As a stopgap, we [will|agreed to] {value}."
      - "The [interim|temporary] arrangement is to {value}."
      - "To work around the problem, we [can|offered to] {value}."
      - "Our [suggested|proposed] workaround is to {value}, which costs nothing extra."
      - "The stopgap [we came up with|on offer] is to {value}."
      - "Until there is something more permanent, the interim plan is to {value}."
    prompt: ["Is there a workaround?", "What can be done about it in the meantime?", "Is there a stopgap until it's properly sorted out?", "Is there any way around it for now?"]
    ask:
      - "What workaround was offered for {event}?"
      - "What was the stopgap in {event}?"
      - "What temporary arrangement did we propose for {event}?"
      - "How did we offer to work around the problem in {event}?"
    follow: ["what workaround did we offer", "what was the stopgap", "what interim arrangement did we propose"]
    reworded: ["what did we suggest to tide the customer over", "how were we going to help the customer get by in the meantime", "what makeshift solution did we come up with"]
    indirect: ["what [workaround|stopgap] we offered", "what they were to do in the interim"]
    terse: ["workaround", "stopgap"]
    answer: "The workaround was to {value}."
  support_case_escalation:
    label: "escalation manager"
    type: "person"
    senior: true
    cues: ["escalated", "escalation", "went up to", "senior"]
    say:
      - "The case was escalated to {value}."
      - "{Value} is the escalation manager [on this|for the case]."
      - "It went up to {value}[|, who has read the whole file]."
      - "The escalation [sits|is] with {value}."
      - "{Value} is the senior person [on|responsible for] the case."
      - "Since it needed more authority than the front line has, we escalated it to {value}."
      - "{Value} took the escalation and has the last word on [any exceptions|what we offer]."
    prompt: ["Who did it get escalated to?", "Which manager has the escalation?", "Who's the senior person on this?", "Who in management is handling the case now?"]
    ask:
      - "Who took over {event} when it was escalated?"
      - "Which manager took the escalation of {event}?"
      - "Who was the escalation manager for {event}?"
      - "Which senior person took on {event}?"
    follow: ["who was the case escalated to", "which manager took the escalation", "who was the senior person on the case"]
    reworded: ["which higher-up ended up with the matter", "whose desk did the matter land on after being passed upward", "who in management had to step in"]
    indirect: ["who it was escalated to", "which manager it went up to"]
    terse: ["escalation [manager|owner]"]
    answer: "The case was escalated to {value}."
  support_case_discount:
    label: "courtesy discount"
    type: "quantity"
    unit: "%"
    range: [3, 25, 1]
    revisable: true
    cues: ["discount", "courtesy", "off", "reduction"]
    say:
      - "The courtesy discount is {value}[| on one invoice]."
      - "We are offering {value} off one month's bill."
      - "One invoice gets a discount of {value}."
      - "As a courtesy, we take {value} off a single invoice."
      - "The one-time reduction is set at {value}."
      - "For the time and patience this has cost, the account gets a one-time discount of {value}."
      - "The discount [stands at|is] {value}, and it applies once."
    prompt: ["How big is the discount?", "What are we taking off the bill?", "What percentage are we giving them off the invoice?", "Are we offering them anything off the bill?"]
    ask:
      - "What [courtesy |]discount was offered over {event}?"
      - "What percentage did we offer off the bill after {event}?"
      - "How big was the discount for {event}?"
      - "What reduction did the customer get as a result of {event}?"
    follow: ["what discount did we offer", "how big was the courtesy discount", "what percentage came off the bill"]
    reworded: ["by what percentage did we trim the bill to say sorry", "what share of an invoice did we agree to waive", "how much of a price break did the customer get"]
    indirect: ["how big a discount they got", "what percentage we took off"]
    terse: ["[courtesy |]discount"]
    answer: "The courtesy discount was {value}."

cases:
  - {support_case_grievance: "they get a different answer from everyone they ask", support_case_reason: "our staff guide and our customer guide say different things", support_case_workaround: "route every question on the account through one named coordinator"}
  - {support_case_grievance: "nobody tells them when something has been changed", support_case_reason: "their account was left off the notice list when it was transferred", support_case_workaround: "have the account manager call ahead of every change"}
  - {support_case_grievance: "they have to supply the same details over and over", support_case_reason: "the account exists twice in our records under different spellings", support_case_workaround: "keep a prefilled form on file and copy the details ourselves"}
  - {support_case_grievance: "the monthly summary is too vague to check", support_case_reason: "the account was set up from a template meant for smaller customers", support_case_workaround: "attach an itemized spreadsheet to each monthly summary"}
  - {support_case_grievance: "their second office is treated as a separate customer", support_case_reason: "the two offices signed up in different years under different names", support_case_workaround: "combine the paperwork for both offices at each month end"}
  - {support_case_grievance: "messages keep going to the wrong person on their side", support_case_reason: "their previous contact asked for it that way before leaving", support_case_workaround: "copy a shared mailbox on everything we send"}
  - {support_case_grievance: "their own reference numbers are missing from our paperwork", support_case_reason: "the onboarding questionnaire was never returned and defaults were applied", support_case_workaround: "type the reference numbers into the notes field ourselves"}
  - {support_case_grievance: "a simple correction takes more than a week", support_case_reason: "two of our teams each expect the other to handle corrections", support_case_workaround: "give the account a direct line to the back office"}
  - {support_case_grievance: "our wording is full of abbreviations they cannot decode", support_case_reason: "the text was written for our own staff and never adapted", support_case_workaround: "send a plain-language cover note with each document"}
  - {support_case_grievance: "only one named person may act for their whole company", support_case_reason: "a restriction from their first month was never lifted", support_case_workaround: "accept instructions from anyone on a signed list of deputies"}
  - {support_case_grievance: "they cannot look back further than the current quarter", support_case_reason: "older records are archived where only our staff can reach them", support_case_workaround: "send a full history of the account once a month"}
  - {support_case_grievance: "they get far too many notices about trivial things", support_case_reason: "the notice settings were copied from their parent company's account", support_case_workaround: "replace the separate notices with a digest every Friday"}
  - {support_case_grievance: "(system, process) the daily cutoff falls before their working day has begun", support_case_reason: "the account was put in the wrong time zone at signup", support_case_workaround: "accept late items by email and enter them ourselves"}
  - {support_case_grievance: "(system) their access keeps expiring in the middle of their work", support_case_reason: "the account is on security settings meant for short trials", support_case_workaround: "extend the expiry time for the heaviest users"}
  - {support_case_grievance: "(system) the usage figures leave out the details they need most", support_case_reason: "the usage report was designed around one large customer with different needs", support_case_workaround: "pull the missing usage details every Monday and send them over"}
  - {support_case_grievance: "(system) their saved settings keep being overwritten", support_case_reason: "their whole office shares a single login", support_case_workaround: "store the usual settings as the default for the account"}
  - {support_case_grievance: "(system) the error codes never say what went wrong", support_case_reason: "the work on clearer errors was dropped in a budget cut", support_case_workaround: "email an explanation of the previous day's errors each morning"}
  - {support_case_grievance: "(system) they cannot add new staff without asking us", support_case_reason: "their only administrator left and was never replaced", support_case_workaround: "handle new user requests the same day through the help desk"}
  - {support_case_grievance: "(process) they never hear whether a request has been received", support_case_reason: "confirmations stopped when a clerk's job was split between two teams", support_case_workaround: "have a team lead confirm each request by email"}
  - {support_case_grievance: "(process) urgent requests wait in the same line as routine ones", support_case_reason: "a priority arrangement was agreed by phone and never written down", support_case_workaround: "flag the account so that a supervisor sees every item"}
  - {support_case_grievance: "(process) one small mistake sends them back to the beginning", support_case_reason: "our staff are not allowed to amend a submitted form", support_case_workaround: "check each submission informally before it is filed"}
  - {support_case_grievance: "(process) we still insist on signatures in ink", support_case_reason: "our lawyers asked for it years ago and nobody has asked since", support_case_workaround: "start work from a scanned copy while the original is in the mail"}
  - {support_case_grievance: "(process) they cannot tell how far along a request is", support_case_reason: "progress is tracked on a sheet that only our staff can open", support_case_workaround: "hold a short call every Monday to go through open items"}
  - {support_case_grievance: "(offering) they cannot predict what the next bill will be", support_case_reason: "usage is only added up after the month has closed", support_case_workaround: "send a running total in the middle of each month"}
  - {support_case_grievance: "(offering) the terms are narrower than the brochure led them to expect", support_case_reason: "they signed through a reseller that was using an old brochure", support_case_workaround: "honor the brochure wording under a written exception"}
  - {support_case_grievance: "(offering) newer customers seem to get better terms than they do", support_case_reason: "the account still follows terms that we retired last year", support_case_workaround: "price each month both ways and bill the lower amount"}
  - {support_case_grievance: "(offering) they keep running over their agreed allowance", support_case_reason: "they have tripled in size since the account was set up", support_case_workaround: "pool the allowance across the whole quarter"}
  - {support_case_grievance: "(offering) the charges arrive too late to pass on to their own clients", support_case_reason: "the account is in the last billing run of the month", support_case_workaround: "send a provisional statement ahead of the invoice"}

beats:
  - name: "intake"
    purpose: "Log what the customer said and decide who looks into it."
    stage: "open"
    sources: ["jira", "hubspot", "linear"]
    states: ["support_case_grievance", "support_case_contacts"]
    titles:
      - "{Party} is unhappy with {thing}"
      - "New complaint from {party} about {thing}"
      - "{Org} support case: {name}"
      - "{Contact} at {party} wants answers on {thing}"
      - "{Name} complaint from {party} needs an owner"
      - "Customer feedback on {thing} from {party}"
      - "{Party} is unhappy about {thing}"
      - "New complaint on {thing} from {party}"
    open:
      - "We have [just |]logged {event}."
      - "{Event} [came in|reached us] [this morning|late yesterday] and deserves a careful answer."
      - "Here are the basics of {event}."
      - "Somebody who knows the account should read {event}."
      - "{Event} needs more than a standard reply."
      - "We have a new one in the queue: {event}."
      - "Before anyone answers {event}, we should agree on what to say."
    points:
      - "{Contact} was [civil|polite] throughout but is clearly running out of patience."
      - "As far as we can tell, nothing has actually broken."
      - "{Party} pays on time and [does not make a fuss for fun|is generally easy to deal with]."
      - "They copied their own manager, which [they do not usually do|is new]."
      - "Their latest message has had only the automatic acknowledgment."
      - "They included examples, [neatly numbered|with the relevant parts highlighted]."
      - "We have not promised anything yet."
      - "(system) We have confirmed that they are on the current version."
      - "We have copied their own words into the case, so that nothing gets softened in the retelling."
      - "The account team has been told, in case {party} brings it up with them."
      - "Nobody else should write to {contact} about this without checking the case first."
      - "We have not yet looked at how their account is set up."
      - "They want to be taken seriously at least as much as they want a quick answer."
    exchanges:
      - ["How upset are they? I'm trying to judge whether this can wait until tomorrow.", "More tired than angry, but they've clearly had enough. I'd like them to hear from a person today."]
      - ["Do they have a point, or is it a misunderstanding?", "On a first read they have a point. I want to check their examples against our records before saying so to them."]
      - ["Are they threatening to leave?", "No, there's nothing like that in the message. They just want it dealt with, and they want to know who's dealing with it."]
      - ["Has anyone else said the same about {thing}?", "I haven't searched the old cases yet. If others have, it changes who we need to bring in, so I'll check today."]
      - ["Can we send the standard reply?", "Please don't. {Contact} wrote a long and specific message, and a saved reply would tell them that nobody read it."]
      - ["Who knows this account best?", "Probably {colleague}, who has dealt with them for longer than the rest of us.", "{Colleague} is out until {day}, I think.", "Then I'll start with the file and save my questions."]
      - ["Would a phone call go down better than a written reply?", "I think so. I'll offer one, and follow it up in writing either way."]
      - ["Is anything else open with {party} at the moment?", "Nothing that bears on this, as far as I can see. I'll check with the account team to be safe."]
      - ["Have they said what would satisfy them?", "Not in so many words. I'd like to ask before we assume."]
    objections:
      - ["This sounds like a preference to me. I'm not sure it needs a case.", "It's costing them time, and they took the trouble to tell us. It gets a case.", "Okay, but not at top priority."]
      - ["Sales should handle this, since it's their customer.", "They'd only forward it back to us, and we'd have lost a few days. I'll keep them copied.", "All right, as long as they know about it."]
    next:
      - "send {contact} a personal reply today"
      - "read through the account history for {party}"
      - "search old cases for anything similar about {thing}"
      - "let the account manager know"
      - "go through their examples one by one"
      - "ask {colleague} for background"
  - name: "acknowledgment"
    purpose: "Tell the customer that they have been heard and what happens next."
    stage: "open"
    outside: true
    sources: ["fireflies", "hubspot"]
    states: ["support_case_number", "support_case_response_date"]
    titles:
      - "Your complaint about {thing} has reached us"
      - "{Party}: next steps on the {name} complaint"
      - "Hearing {contact} out on {thing}"
      - "{Company} support case on {thing} for {party}"
      - "Thank you for telling us about {thing}"
      - "First conversation with {party} about {thing}"
      - "{Party}: we have your complaint about {thing}"
    open:
      - "Thank you for taking the time to set out your complaint about {thing}."
      - "We have read your complaint about {thing}, and one of us will stay with it until it is settled."
      - "We have opened a support case about {thing} for you."
      - "We are sorry that it came to a complaint about {thing}."
      - "We want to be sure we have understood your complaint about {thing}."
      - "Here is what happens next with your {name} support case."
      - "Your complaint about {thing} [landed with our team|came to us], and we are taking it seriously."
    points:
      - "You will not have to explain it all again to somebody new."
      - "The examples you sent are [very clear|just what we needed]."
      - "We are going to look at how your account is set up, as well as at {thing} in general."
      - "We cannot promise a particular outcome yet."
      - "It would help to know who on your team runs into this most."
      - "Your service carries on as usual while we look."
      - "If it happens again in the meantime, please forward it as it is, with no need to tidy it up."
      - "We may come back with a few questions that sound [basic|obvious]."
      - "Replying to this message is the quickest way to add anything to the case."
      - "We would like to check that we have understood you, so please correct anything we have put wrongly."
      - "Raising this has no effect on how your account is treated."
      - "If there is a time of day that suits you best for a call, let us know."
    exchanges:
      - ["Are we the only customer who has raised this?", "I don't know yet, and I'll find out. It's causing you trouble, so we'd look into it either way."]
      - ["Is this going to vanish into a queue?", "No, it stays with me until it's closed. If you haven't heard anything and want to know where it stands, use my direct line."]
      - ["Would it help if we showed you what we're running into?", "Very much, it's often quicker than describing it. Would {day} at {time} work?", "That should be fine. I'll have a recent example ready."]
      - ["Do I have to fill in a form to make this official?", "No, what you've told us is enough. I've copied it into the case in your own words."]
      - ["Could it be something we're doing wrong on our side?", "Nothing that I can see so far. If it turns out there's something you could do differently, I'll tell you plainly."]
      - ["Can my colleague be kept informed too?", "Certainly. Send me their address and I'll add them to the case today, so they get everything you get."]
      - ["Will I be dealing with the same person throughout?", "Day to day, yes. If I'm away, whoever covers will have read the whole case."]
      - ["Do you need access to anything on our side?", "Not at this point. If that changes, we'll ask first and explain why."]
    objections:
      - ["I've been told before that someone would look into it.", "I know, and I'm sorry. This time it's on record with my name against it.", "All right. I'd like to hear something by {day}, even if it's only where you've got to."]
      - ["That seems a long process for something so simple.", "The formal part is slow. If I find something that helps sooner, you'll have it sooner.", "Please do, because we run into this every week."]
    next:
      - "send a summary of what we understood"
      - "go through the account setup"
      - "get back in touch by {day}"
      - "add the new examples to the case"
      - "talk to the people who look after {thing}"
      - "book a short session to see it first-hand"
  - name: "review"
    purpose: "Explain to colleagues what a look at the account turned up."
    stage: "active"
    chance: 0.9
    sources: ["jira", "linear", "confluence", "google_drive"]
    states: ["support_case_reason"]
    titles:
      - "Looking into the {org} {name} complaint"
      - "Background to the {org} complaint about {thing}"
      - "{Name} complaint: what the {org} file shows"
      - "Case notes on {party} and {thing}"
      - "Does {party} have a point about {thing}?"
      - "Account history for the {org} {name} case"
      - "What we found on the {org} complaint about {thing}"
    open:
      - "We have been through the account history for {event}."
      - "Here is what a closer look at {event} turned up."
      - "{Event} took more digging than expected."
      - "We now understand {event} a good deal better."
      - "Having checked the examples in {event}, we think the customer is [right|largely right]."
      - "We asked around about {event} and read everything on file."
      - "The homework on {event} is done."
    points:
      - "Every example that {contact} sent checks out."
      - "Our earlier replies were polite [but|and] [no help at all|beside the point]."
      - "We read the whole account history, along with the notes from earlier calls."
      - "We walked through it as a customer would, and it is [irritating|tiresome]."
      - "A few other accounts may be in the same position without having said so."
      - "Changing {thing} for everyone would be a much bigger job than this case."
      - "(system) The logs show no errors, which is why nothing was ever flagged."
      - "(offering) What we have billed is correct under the terms, and {party} does not claim otherwise."
      - "We have put the events in date order, which makes their frustration easier to understand."
      - "We compared their account with a similar one that has not complained."
      - "Our notes separate what {contact} told us from what we saw for ourselves."
      - "None of this has gone to {party} yet, and it needs rewording before it does."
    exchanges:
      - ["So is this down to us or to them?", "I wouldn't put any of it on {contact}. It's a fair thing to complain about, and we're the ones who can do something about it."]
      - ["How far back did you go in the account history?", "To the day they signed. Most of it is routine, but I didn't want to miss an earlier mention of the same thing."]
      - ["Are we in breach of the contract here?", "No, the contract doesn't go into this level of detail. It's still a nuisance for them, and they're right to raise it."]
      - ["Can we tell {contact} all this?", "Yes, there's nothing confidential in it. It needs rewriting first, because these notes use a lot of our own shorthand."]
      - ["Did you talk to {colleague} about it?", "Yes, and that filled in some history that isn't in the file. I've added it to the case notes."]
      - ["Is there a help article we could point them to?", "There's a general one on {thing}, but it doesn't cover this, so sending it would only irritate them."]
      - ["Is there anything in there that we'd be embarrassed for them to read?", "Nothing rude. Some of the internal notes are a bit brisk, that's all."]
      - ["Do you need anything more from {contact}?", "No, we have enough. I don't want to ask them to do any more of our homework."]
    objections:
      - ["Everyone else seems to manage with {thing} as things are.", "Other customers haven't written in, but most people put up with a problem for a long time before they do.", "Then let's ask a couple of them."]
      - ["That's a lot of time to spend on one account.", "Less than we'd spend answering the same message every month.", "That's true, it does keep coming back."]
    next:
      - "add the findings to the case"
      - "list other accounts set up like {party}"
      - "check my reading with {colleague}"
      - "work out what we can offer {contact}"
      - "flag the gap in the help article on {thing}"
      - "write an explanation without our jargon"
  - name: "escalation"
    purpose: "Take the case to management and agree on a gesture."
    stage: "active"
    chance: 0.85
    sources: ["jira", "hubspot", "fireflies"]
    states: ["support_case_escalation", "support_case_discount"]
    titles:
      - "Escalation: {org} complaint about {thing}"
      - "What can we offer {party} over {thing}?"
      - "{Org} {name} case goes up a level"
      - "Management view on the {org} {name} complaint"
      - "Making it up to {party} over {thing}"
      - "Decision on the {name} complaint from {party}"
      - "{Org} complaint about {thing} needs a manager"
    open:
      - "{Event} has gone up a level."
      - "We have done what the front line can do about {event}."
      - "Management has now seen {event}."
      - "{Event} needed someone with more authority than we have."
      - "Here is where {event} stands after being passed upward."
      - "We did not want {event} to drift, so we [pushed it up the line|asked for a decision]."
      - "There is movement on {event}."
    points:
      - "{Contact} asked, [quite reasonably|very politely], to hear from someone in charge."
      - "Their own management has started asking questions about us."
      - "{Party} has been patient so far, and we should not count on that lasting."
      - "Any gesture is a one-off and should be described that way."
      - "Nobody is to promise a redesign of {thing}."
      - "Day-to-day contact stays with us, so that {party} does not have to start over."
      - "The account manager would like this settled before [the next visit|they next meet]."
      - "We kept the briefing to one page, with {contact}'s own words at the top."
      - "Whatever we offer will be confirmed in writing, so that nobody remembers it differently."
      - "We should apologize once and plainly, without a list of excuses."
      - "The full history is attached for anyone who wants more than the summary."
    exchanges:
      - ["Did they ask for money, or was the discount our idea?", "It was our idea. They'd much prefer the problem to go away, so it shouldn't be the first thing we mention."]
      - ["Is the account at risk?", "Not right now. It's the sort of thing people remember when a competitor calls, though, so it's worth settling properly."]
      - ["Does this count against the team?", "No. It needed a decision that the front line isn't allowed to make, so passing it up was the right call."]
      - ["Who's going to tell {contact}?", "I will, by phone, and then I'll confirm it in writing so they have something to forward.", "Good. Let me know how it goes down."]
      - ["Does billing know about the discount?", "Not yet. They'll need the account and the wording for the invoice line, and both will go to them today."]
      - ["What if {party} says it isn't enough?", "Then we ask what would help and bring that back here. Nobody should improve the offer on the spot."]
      - ["Are we setting a precedent for other customers?", "Not if we record why this case is different, and I'll put that on the account."]
      - ["Should someone visit them?", "I'd offer it and let {contact} choose. They may prefer to have the time back."]
    objections:
      - ["We're teaching {party} that making noise pays.", "They asked politely first and nothing happened. I don't think we can hold it against them that they pushed.", "That's fair."]
      - ["Money off does nothing about {thing}.", "It isn't meant to. It's for the time they've wasted.", "As long as we don't stop there."]
    next:
      - "call {contact} with the news"
      - "warn billing about the discount"
      - "record the decision on the case"
      - "brief the account manager for {party}"
      - "draft the wording of the offer"
      - "send the one-page briefing to {colleague}"
  - name: "way_forward"
    purpose: "Offer the customer a way to get by and see whether it suits them."
    stage: "active"
    chance: 0.9
    outside: true
    sources: ["fireflies", "hubspot"]
    states: ["support_case_workaround"]
    titles:
      - "A way forward on {thing} for {party}"
      - "Something to try with {thing}"
      - "{Name} complaint: our suggestion for {party}"
      - "Talking {contact} through the {name} workaround"
      - "Making {thing} easier for {party}"
      - "Progress on your {name} support case"
      - "A way forward on {thing} for {party}"
    open:
      - "We have something practical to suggest on your complaint about {thing}."
      - "There is progress on your {name} support case."
      - "We did not want you to wait for our formal reply to your complaint about {thing} before getting some relief."
      - "Your complaint about {thing} was fair, and we would like to make life easier."
      - "We have talked your {name} complaint over with the people who can do something about it."
      - "Thank you for bearing with us on the support case about {thing}."
      - "Here is what we can do right away about your complaint on {thing}."
    points:
      - "We know this is less than a permanent answer."
      - "We can start as soon as you say yes."
      - "If it turns out to be more trouble than it saves, tell us and we will think again."
      - "Your comments have gone, word for word, to the team behind {thing}."
      - "The arrangement will be noted on your account, so it does not depend on anyone's memory."
      - "Nothing in your contract changes."
      - "We are glad to explain it to the rest of your team."
      - "You will still get our formal reply in writing."
      - "We tried the arrangement ourselves before suggesting it."
      - "We will check in after a few days to hear how it is going."
      - "The case stays open until you tell us that you are content."
    exchanges:
      - ["How long can that arrangement stay in place?", "As long as you need it. We won't withdraw it without talking to you first."]
      - ["Will there ever be a proper solution?", "I've asked for one. I can't give you a date, and I don't want to invent one."]
      - ["Does this make more work for us?", "Very little. Most of the effort is on our side, and if it turns out otherwise I'd like to hear.", "Good, because my team has no time to spare."]
      - ["Can we start on {day}?", "Yes, that gives me time to brief the people involved. I'll confirm once everything is set up."]
      - ["Why wasn't this offered in the first place?", "It should have been. Nobody had looked closely enough."]
      - ["Could you put the arrangement in writing for my team?", "Of course. I'll keep it to half a page, with who to contact if it doesn't work as described."]
      - ["What if the person who set it up is away?", "The details are on your account, so anyone on our team can pick it up."]
      - ["Can we go back to how things were if we don't like it?", "Yes, at any point. Just tell us."]
    objections:
      - ["This feels like a patch.", "It is one. I'd still rather you had it now than waited for something better.", "All right, we'll try it."]
      - ["My team is tired of being told about new arrangements.", "Understandable. Try it with one person first, and tell the rest only if it works.", "All right, I'll ask the person who runs into it most."]
    next:
      - "send the steps in writing"
      - "note the arrangement on the account"
      - "check on {day} how it is going"
      - "brief {colleague}, who covers when I am out"
      - "press for a longer-term answer on {thing}"
      - "get things set up on our side"
  - name: "formal_reply"
    purpose: "Plan the formal written reply and confirm its timing."
    stage: "active"
    chance: 0.3
    sources: ["jira", "google_drive", "hubspot"]
    revises: ["support_case_response_date"]
    titles:
      - "Formal reply to {party} about {thing}"
      - "Drafting the answer to the {org} {name} complaint"
      - "Timing of our letter to {party} on {thing}"
      - "{Org} {name} case: what goes in the letter"
      - "Readers wanted for the {org} {name} reply"
      - "Letter to {contact} about {thing}"
    open:
      - "We still owe a formal letter on {event}."
      - "The draft reply to {event} is [taking shape|half written]."
      - "Here is the plan for answering {event} in writing."
      - "The letter on {event} needs a couple of readers."
      - "We have been going over the wording and timing for {event}."
      - "What is left of {event} is mostly paperwork."
      - "We want the written answer to {event} to be right the first time."
    points:
      - "The draft apologizes [several times|in every paragraph], and once would do."
      - "{Contact} will forward it, so it has to make sense to a stranger."
      - "It should answer their points in the order they made them."
      - "Anything that sounds like a promise about {thing} has to be one we can keep."
      - "{Colleague} has offered to read it for tone."
      - "We have dropped the stock opening from the template and started with their own question."
      - "We are aiming for a single page."
      - "A copy goes on the account record for {party}."
    exchanges:
      - ["Does {contact} know when to expect the letter?", "I'll confirm the date by phone, so that there's no doubt and nobody over there is left waiting for it."]
      - ["Do the lawyers need to see the letter?", "Only a quick look, to check that we aren't promising anything beyond the contract. It shouldn't hold us up."]
      - ["Can I read the draft before it goes?", "Please do. Mark anything that sounds defensive or that an outsider wouldn't follow.", "I'll send you comments by {day}."]
      - ["Why send a letter when we've already talked to them?", "We told them we would, and {contact} needs something to show the people who weren't on the calls."]
      - ["Is the reply going on paper or by email?", "Both. The email gets there first, and their office likes to have a signed copy on file."]
      - ["Should the letter mention other customers?", "No, keep it to {party}. They want to know what happens to their own account."]
    objections:
      - ["I think the draft admits too much.", "It says what happened, and {contact} knows all of it already.", "Okay, but I'd keep to the facts and take out the opinions."]
      - ["Too many people are editing this.", "Agreed. Comments close on {day}, and then I finish it alone.", "Thank you."]
    next:
      - "finish the draft"
      - "get {colleague} to read it for tone"
      - "confirm the timing with {contact}"
      - "check each statement against the case notes"
      - "cut the letter to one page"
      - "update the due date field on the case"
  - name: "lessons"
    purpose: "Note how the customer feels now and what the team should take from the case."
    stage: "done"
    chance: 0.55
    sources: ["confluence", "hubspot", "jira", "linear"]
    titles:
      - "Wrapping up the {org} {name} complaint"
      - "If another customer asks about {thing}"
      - "What the {org} complaint taught us about {thing}"
      - "{Name} support case for {party}: summary"
      - "{Party} and {thing}, for the record"
      - "Handover notes on the {org} {name} case"
    open:
      - "Apart from the formal letter, {event} is settled."
      - "Here is a summary of {event} for whoever gets the next one."
      - "Things have calmed down since {event}."
      - "We are taking {event} off the daily list."
      - "A few things from {event} are worth remembering."
      - "{Event} ended better than it began."
      - "We checked in with {contact} one more time about {event}."
    points:
      - "{Contact} is [content|satisfied] for now, though hardly delighted."
      - "The mood improved as soon as somebody picked up the phone."
      - "We should have opened a case as soon as they mentioned it."
      - "The saved reply about {thing} needs rewriting."
      - "The account now carries a note that shows whenever {party} gets in touch."
      - "The broader question about {thing} is on the list for the team that owns {them}."
      - "Similar cases should be tagged, so that we can count them."
      - "{Colleague} did a lot of the legwork and deserves the thanks."
    exchanges:
      - ["Is {party} happy with how it ended?", "Happier than they were. {Contact} thanked us for taking it seriously, though they'll be watching to see that it lasts."]
      - ["Do you think this one will come back?", "Possibly, if they get a new contact who doesn't know the history. That's why the background is on the account record."]
      - ["Should we send the satisfaction survey?", "Give it a week or so. They've had a lot of messages from us lately, and I'd like them to see things working first."]
      - ["Can I use this as an example for new hires?", "Sure, with the names taken out. The early messages are the useful part, since that's where we could have done better."]
      - ["What would we do differently next time?", "Call on the first day. We learned more in one conversation than from all the messages before it."]
      - ["Does sales know how it ended?", "They have the short version, and they know to ask {contact} about it on the next visit."]
    objections:
      - ["We've soothed one customer and left {thing} as {it} {was}.", "True. I've passed it on with the evidence, which is as far as my reach goes.", "Okay. Let's raise it again if another customer writes in."]
      - ["I wouldn't mark it done before the letter has gone.", "The letter has its own reminder. I just don't need to look at this every morning.", "Fine, as long as somebody owns the reminder."]
    next:
      - "rewrite the saved reply about {thing}"
      - "tag similar cases from this year"
      - "check in with {contact} next month"
      - "share the summary at the team meeting"
      - "make sure the formal letter goes out"
      - "tidy up the case notes"

talk:
  - ["When does a question become a complaint?", "When the customer calls it one, or when they're plainly unhappy and an ordinary answer won't settle it."]
  - ["Do we answer complaints by phone or in writing?", "Phone first if they're upset, then a few lines to confirm what was said, so that it's on the case."]
  - ["Who can see the case notes?", "Anyone here, and {party} too if they ask, so the notes should be something we'd be comfortable sending them."]
  - ["Does anyone read the monthly complaints report?", "{Boss} does, and picks out a few cases each month to ask about."]
  - ["Do we get many complaints about {thing}?", "It varies a lot from month to month. {Colleague} keeps the tally and can pull the recent ones."]
  - ["What if {contact} goes straight to sales?", "Sales adds it to the same case. We don't want two of them."]
  - ["Are we allowed to apologize before we know what happened?", "Yes, for the trouble it has caused them. Just don't guess at whose fault it was."]
  - ["What happens when the case owner is away?", "It gets handed to a named person, and the customer is told who."]
  - ["Do bigger customers get their cases handled first?", "No, cases are ordered by how badly the customer is held up, and after that by age."]
  - ["Can a closed case be reopened?", "Yes, any reply from the customer reopens it, and it goes back to whoever had it last."]
  - ["Where are the terms we agreed with {party}?", "On the account record, under documents."]
  - ["What do we do if someone gets abusive?", "End the call politely and tell {boss}. Nobody has to sit through that."]
outside_talk:
  - ["What's the best way to reach you?", "Reply to any of my messages. It comes to me and gets saved on the case."]
  - ["What hours is your help desk open?", "Normal office hours on weekdays. Messages left overnight are read first thing."]
  - ["Can I see the notes you keep on us?", "Yes, just ask and I'll send you a copy of everything on the case."]
  - ["Does complaining put a mark against our account?", "Not at all. We'd much rather hear about it than have you put up with it quietly."]
  - ["Is there a guide to {thing} I could give new staff?", "There's a short one. I'll send it, and I'd like to hear where it's unclear."]
  - ["Who decides how things work with {thing}?", "A different team from mine, but I talk to them most weeks."]
  - ["Should I tell our account manager as well?", "No need. They see everything on the case."]
  - ["Can I raise something unrelated while I have you?", "Go ahead. I'll log it separately so that it doesn't get lost behind this."]
  - ["What if I'm not satisfied at the end?", "Say so, and someone who hasn't been involved will review it."]
  - ["Do you ever ask customers before changing things?", "Not as often as we should. Should I put you on the list of people to ask?"]
  - ["Am I going to get one of those surveys?", "I'm afraid so. It's short, and a person does read it."]
  - ["Can other people here contact you about it?", "Of course. Anyone from your company can add to the case."]
  - ["Is there a charge for this kind of help?", "No, there's no charge, however long it takes to sort out."]
  - ["Who do I talk to if you're out?", "{Colleague}, who will have read the notes first."]
sections:
  - heading: "[How we handle complaints|Our approach]"
    sentences:
      - "Each case has one owner from the first reply to the last."
      - "We record the customer's own words before adding our interpretation."
      - "A complaint made in passing on a call still counts."
      - "We try things the way {party} does them before deciding whether there is a problem."
      - "\"Working as designed\" is never the whole reply."
      - "Separate problems get separate cases, even when they arrive in one message."
  - heading: "[Tone|Writing to the customer]"
    sentences:
      - "We apologize once, and specifically."
      - "Saved replies are a starting point and should not be recognizable by the time they go out."
      - "We use the customer's name for {thing} if it differs from ours."
      - "Bad news goes in the first paragraph."
      - "We never blame another team in front of {party}."
      - "Anything written while annoyed waits until after lunch."
  - heading: "[When to escalate|Passing a case upward]"
    sentences:
      - "A case goes up whenever the customer asks for a manager."
      - "It also goes up if the answer would need an exception to our terms."
      - "Any mention of lawyers or the press is passed on the same day."
      - "The owner writes a short briefing, so that nobody has to read the whole history."
      - "The original owner remains the contact for {party}."
      - "Escalating is not held against anyone."
  - heading: "[About the account|Working with {party}]"
    sentences:
      - "{Contact} is our usual contact and [prefers a call to a long message|answers fastest in the morning]."
      - "Several people at {party} deal with {thing}, and they do not always compare notes."
      - "They keep careful records, so our dates had better match theirs."
      - "Their account manager should be copied on anything about money."
      - "They take a plain no better than a vague maybe."
      - "Earlier cases are listed on the account record."
  - heading: "[Learning from cases|What happens to feedback]"
    sentences:
      - "Cases about {thing} are tagged and counted each month."
      - "Recurring themes go to the owning team with real examples."
      - "{Colleague} reads a sample of closed cases for quality."
      - "Special arrangements are listed in one place, so that they outlive whoever made them."
      - "When something changes because of a complaint, we tell the person who made it."
      - "Compliments are logged too, and passed on to the people named in them."
checklists:
  - heading: "[Taking a complaint|When a complaint comes in]"
    sentences:
      - "Read the whole message before replying."
      - "Check for an open case from {party}."
      - "Copy the customer's wording into the record."
      - "Ask for a recent example."
      - "Find out who on their side is affected."
      - "Tag the case with {thing}."
      - "Tell the account manager."
      - "Say when they will next hear from us."
  - heading: "[Before closing a case|Closing checks]"
    sentences:
      - "Confirm that every point they made has an answer."
      - "Ask {contact} whether anything is left."
      - "Note any special arrangement on the account."
      - "Pass anything about money to billing."
      - "File a copy of the formal reply."
      - "Send the feedback to whoever owns {thing}."
      - "Correct any help article that misled them."
      - "Set a reminder to check in."
