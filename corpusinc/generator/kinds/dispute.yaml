name: "dispute"
weight: 1
natures: ["offering"]
counterpart: "customer"
led_by: ["billing", "receivables", "finance"]
days: [6, 24]
leads_to: ["renewal", "policy", "audit"]
nouns: ["dispute", "billing dispute"]
mentions:
  - "the {org} dispute over {thing}"
  - "the {name} dispute with {party}"
  - "the dispute with {party} over {thing}"
  - "our billing dispute with {party} about {thing}"
  - "the dispute that {party} raised over {thing}"
  - "the billing dispute with {party} over {thing}"
events:
  - "the {when} {name} dispute with {party}"
  - "the {org} billing dispute over {thing} in {when}"
  - "our {when} dispute with {party} about {thing}"
  - "the dispute that {party} raised over {thing} in {when}"
  - "the {name} dispute that we had with {party} in {when}"
  - "the {when} billing dispute with {party} over {thing}"
series: ["{name} disputes"]
recaps:
  - "{party} [raised|opened] a billing dispute over {thing}"
  - "we were in a dispute with {party} about {thing}"
  - "a dispute came up with {party} over our bill for {thing}"
  - "we had to sort out a billing dispute with {party} involving {thing}"
scenes:
  - "{party} wouldn't pay part of a bill for {thing}"
  - "we had an argument with {party} about what we had charged them under {thing}"
  - "{party} told us we had billed them wrongly for {thing}"
  - "{party} challenged one of our bills over {thing}"
  - "we were going back and forth with {party} about money they said they didn't owe for {thing}"
  - "{party} balked at our charges for {thing}"
  - "we fell out with {party} over a statement covering {thing}"
reasons:
  - "I'm working through receivables history."
  - "I'm collecting cases where a customer questioned our charges."
  - "I want to see whether our billing problems have a pattern."
  - "The account notes on this are too sparse to use."
  - "I'm learning the collections side of the job."
attributes:
  dispute_invoice:
    label: "invoice number"
    type: "name"
    values: ["INV-######", "INV-#####", "AR-######"]
    cues: ["invoice", "invoice number", "bill"]
    say:
      - "The invoice [in question|at issue] is {value}."
      - "The invoice being contested is {value}."
      - "The dispute [concerns|is about] invoice {value}."
      - "The contested bill is {value}."
      - "[For the record|For reference], the invoice number is {value}."
      - "All of the contested lines are on one invoice, {value}."
      - "Anyone looking for the bill in the ledger will find it under {value}."
    prompt: ["Which invoice are they contesting?", "What's the number of the contested invoice?", "Which bill is this about?", "Can someone give me the invoice number so I can look it up?"]
    ask:
      - "Which invoice was contested in {event}?"
      - "What is the number of the invoice at issue in {event}?"
      - "Which bill was {event} about?"
      - "What was the invoice number in {event}?"
    follow: ["which invoice was contested", "what was the invoice number", "which bill was the dispute about"]
    reworded: ["what reference was on the document that the customer challenged", "what number would I look up in the ledger for those charges", "what was the identifier of the statement that the customer wouldn't pay"]
    indirect: ["which invoice they contested", "the number of the invoice in question"]
    terse: ["invoice number", "contested invoice"]
    answer: "The contested invoice was {value}."
  dispute_amount:
    label: "disputed amount"
    type: "quantity"
    unit: "$"
    range: [4200, 13800, 10]
    cues: ["disputed", "contested", "in dispute", "at stake", "withheld"]
    say:
      - "The disputed amount [was|came to] {value}."
      - "The contested part of the bill [is|comes to] {value}."
      - "The sum at stake [was|came to] {value}."
      - "The contested lines [added up to|totaled] {value}."
      - "Payment of {value} was withheld when the dispute was raised."
      - "In all, {value} was put in dispute, and the rest of the bill was never questioned."
      - "Taking every line that was challenged, the disputed total was {value}."
    prompt: ["How much of the bill is at stake?", "What's the disputed amount?", "What do the contested lines add up to?", "How much was held back from the payment?"]
    ask:
      - "How much was contested in {event}?"
      - "What was the disputed amount in {event}?"
      - "How much money was at stake in {event}?"
      - "What sum did the customer withhold in {event}?"
    follow: ["what was the disputed amount", "how much was at stake", "how much did the customer contest"]
    reworded: ["how much was the customer refusing to pay", "how much money did the customer say was not owed", "what sum did the customer hold back"]
    indirect: ["how much [was in dispute|they contested]", "what amount was at stake"]
    terse: ["[disputed|contested] amount", "sum at stake"]
    answer: "The disputed amount was {value}."
  dispute_grounds:
    label: "grounds for the dispute"
    type: "clause"
    cues: ["grounds", "claim", "claimed", "argument", "alleged"]
    say:
      - "The customer's claim was that {value}."
      - "The bill was contested on the grounds that {value}."
      - "The argument [put to us|for not paying] was that {value}."
      - "In contesting the bill, the customer [claimed|alleged] that {value}."
      - "The grounds given [in writing|for the dispute] were that {value}."
      - "Boiled down, the claim against our bill was that {value}."
      - "The notice we received ran to some length, but the grounds came down to saying that {value}."
    prompt: ["On what grounds is the bill being contested?", "What's supposed to be wrong with the bill?", "What exactly is the customer claiming?", "What's the argument for not paying?"]
    ask:
      - "On what grounds did the customer contest the bill in {event}?"
      - "What did the customer claim in {event}?"
      - "What was the customer's argument for not paying in {event}?"
      - "What grounds did the customer give for {event}?"
    follow: ["what grounds did the customer give", "what did the customer claim", "what was the customer's argument for not paying"]
    reworded: ["what did the customer say was wrong with the charges", "why did the customer object to paying", "what reason did the customer give for holding back the money"]
    indirect: ["what the customer claimed", "on what grounds they contested the bill"]
    terse: ["customer's [grounds|argument]"]
    answer: "The customer claimed that {value}."
  dispute_finding:
    label: "billing error found"
    type: "clause"
    cues: ["finding", "found", "showed", "concluded", "turned out"]
    say:
      - "When we checked the bill, we found that {value}."
      - "Our finding on the contested lines was that {value}."
      - "Our billing records showed that {value}."
      - "Once we [looked into|traced] the charges, it turned out that {value}."
      - "The review concluded that {value}."
      - "Going through the bill line by line showed that {value}."
      - "We compared the bill with our own records on {thing} and found that {value}."
    prompt: ["What error did the review find?", "So what really went wrong with the bill?", "What do our own records say happened?", "Do we know where the mistake in the bill came from?"]
    ask:
      - "What billing error did our review find in {event}?"
      - "What mistake did we find when we looked into {event}?"
      - "What did our records show had gone wrong in {event}?"
      - "What did we conclude had happened with the bill in {event}?"
    follow: ["what billing error did our review find", "what mistake did our records show", "what did we find had gone wrong with the bill"]
    reworded: ["what had really gone wrong with the charges", "what slip of ours did we discover when we checked", "what error on our side was behind the wrong charges"]
    indirect: ["what error our review found", "what our own records showed had gone wrong"]
    terse: ["billing error found", "result of our review"]
    answer: "The review found that {value}."
  dispute_reviewer:
    label: "reviewer of the bill"
    type: "person"
    cues: ["reviewer", "reviewed", "review", "investigated", "went through"]
    say:
      - "{value} reviewed the [charges|bill]."
      - "The reviewer of the contested bill was {value}."
      - "The review of the bill was [done|carried out] by {value}."
      - "{value} investigated the contested lines."
      - "It was {value} who went through the billing records[| line by line]."
      - "We gave the review to {value}, who had no part in preparing the bill."
      - "{value} went through the bill and all of its backup."
    prompt: ["Who did the review?", "Who went through the records?", "Who checked the bill?", "Who on our side looked into the charges?"]
    ask:
      - "Who reviewed the charges in {event}?"
      - "Who investigated the bill in {event}?"
      - "Who went through the billing records for {event}?"
      - "Who was the reviewer on {event}?"
    follow: ["who reviewed the charges", "who investigated the bill", "who went through the records"]
    reworded: ["who checked whether we had charged them correctly", "who on our side dug into the numbers", "which of us looked into the customer's complaint"]
    indirect: ["who [reviewed|investigated] the charges", "who went through the bill for us"]
    terse: ["reviewer of the charges", "bill reviewer"]
    answer: "The charges were reviewed by {value}."
  dispute_credit:
    label: "settlement credit"
    type: "quantity"
    unit: "$"
    range: [1100, 3900, 10]
    revisable: true
    cues: ["credit", "crediting", "settlement", "settle", "refund"]
    say:
      - "The credit [is|comes to] {value}."
      - "The settlement is a credit of {value}."
      - "Our figure to settle the matter is {value}, as a credit."
      - "The credit note is for {value}[| in total]."
      - "We put the settlement credit at {value}, with the remainder payable as billed."
      - "A credit of {value} against the bill is what we [consider|think is] fair."
      - "Correcting the lines that we can't stand behind means a credit of {value} to the account."
    prompt: ["How much is the credit?", "What's the settlement figure?", "How much comes off the bill?", "How large is the credit note going to be?"]
    ask:
      - "How large is the credit in {event}?"
      - "What is the settlement amount for {event}?"
      - "How much are we crediting the customer to settle {event}?"
      - "How big a credit came out of {event}?"
    follow: ["how large is the credit", "what is the settlement amount", "how much are we crediting the customer"]
    reworded: ["how much are we knocking off what the customer owes", "how much money are we giving up to end the argument", "by how much does the customer's bill come down"]
    indirect: ["how much we're crediting them", "what credit we offered to settle it"]
    terse: ["[settlement credit|credit amount]"]
    answer: "The settlement credit is {value}."
  dispute_due:
    label: "due date for the balance"
    type: "date"
    when: "future"
    revisable: true
    cues: ["due", "payable", "balance", "deadline"]
    say:
      - "The balance is due [on|by] {value}."
      - "What remains of the bill is payable by {value}."
      - "The due date for the [rest|remainder] of the bill is {value}."
      - "The payment deadline for the corrected bill is {value}."
      - "We expect the remaining balance by {value}."
      - "Once the credit is taken off, whatever is left falls due on {value}."
      - "The balance can be paid any time up to {value} without counting as late."
    prompt: ["When is the rest of the bill due?", "By when does the balance have to be paid?", "What's the payment deadline for the balance?", "Is there a due date for the remainder of the bill?"]
    ask:
      - "When is the remaining balance due after {event}?"
      - "What payment deadline was set for the balance in {event}?"
      - "By what date must the customer pay the rest of the bill from {event}?"
      - "What is the due date for the remainder in {event}?"
    follow: ["when is the balance due", "what is the deadline for paying the rest", "by what date is the remainder payable"]
    reworded: ["by when does the customer have to pay the rest", "when should the leftover money reach us", "what day did we give the customer to pay what is still owed"]
    indirect: ["when the [remaining |]balance is due", "what deadline they have for paying the rest"]
    terse: ["balance due date", "payment deadline"]
    answer: "The balance is due on {value}."
  dispute_safeguard:
    label: "new safeguard"
    type: "clause"
    cues: ["safeguard", "prevent", "repeat", "happening again", "precaution"]
    say:
      - "The new safeguard is {value}."
      - "To prevent a repeat, we [settled on|decided on] {value}."
      - "What should stop the mistake from happening again is {value}."
      - "As a precaution for future bills, we [chose|agreed on] {value}."
      - "The one safeguard to come out of this is {value}."
      - "We looked at a few ways to prevent the same mistake, and the simplest was {value}."
      - "To prevent the same error on future bills, we're relying on {value}."
    prompt: ["What stops the same mistake from happening again?", "What safeguard are we putting in for future bills?", "How do we prevent a repeat?", "What will be done differently on future bills?"]
    ask:
      - "What safeguard came out of {event}?"
      - "What did we decide on to prevent a repeat of {event}?"
      - "What precaution did we adopt for future bills after {event}?"
      - "After {event}, what is meant to stop the same thing happening again?"
    follow: ["what safeguard came out of the dispute", "how do we plan to prevent a repeat", "what precaution did we adopt afterward"]
    reworded: ["what are we doing differently on future bills", "how are we making sure the mistake doesn't recur", "what did we change about our billing afterward"]
    indirect: ["what safeguard we put in", "how we mean to prevent a repeat"]
    terse: ["new safeguard", "precaution adopted"]
    answer: "The new safeguard is {value}."
cases:
  - {dispute_grounds: "the same items had been billed twice", dispute_finding: "one week had been included in two billing runs", dispute_safeguard: "a check for overlapping dates before each billing run"}
  - {dispute_grounds: "the prices did not match the signed contract", dispute_finding: "several lines had been priced from last year's list", dispute_safeguard: "locking old price lists on the day they expire"}
  - {dispute_grounds: "the promised volume discount was missing", dispute_finding: "orders from two branches had never been added together", dispute_safeguard: "linking all branches under one parent account"}
  - {dispute_grounds: "the charges belonged to a different company", dispute_finding: "a few lines came from an account with a similar name", dispute_safeguard: "selecting accounts by number instead of by name"}
  - {dispute_grounds: "billing had continued after a written cancellation", dispute_finding: "a partial cancellation had sat unread in a former employee's mailbox", dispute_safeguard: "one shared mailbox for all cancellation notices"}
  - {dispute_grounds: "nobody had authorized the extra work", dispute_finding: "some of the extras had only been agreed by phone", dispute_safeguard: "written approval for every extra before work begins"}
  - {dispute_grounds: "the billed quantities were impossibly high", dispute_finding: "two digits had been swapped when a total was retyped", dispute_safeguard: "a second reader for every manually entered quantity"}
  - {dispute_grounds: "weekend rates had been charged for weekday work", dispute_finding: "some Friday jobs had been dated when entered on Saturday", dispute_safeguard: "recording the work date separately from the entry date"}
  - {dispute_grounds: "a price increase had been applied without notice", dispute_finding: "the new prices had started before the notice period ended", dispute_safeguard: "holding price changes until the notice period is confirmed"}
  - {dispute_grounds: "an advance payment had not been deducted", dispute_finding: "part of the advance was sitting in an unmatched receipts account", dispute_safeguard: "clearing unmatched receipts every Friday afternoon"}
  - {dispute_grounds: "tax had been added to exempt items", dispute_finding: "an exemption certificate covering some items had never been entered", dispute_safeguard: "a quarterly comparison of tax settings with certificates on file"}
  - {dispute_grounds: "the total broke an agreed monthly cap", dispute_finding: "the cap covered some lines but was missing from the account", dispute_safeguard: "a summary of special terms on every billing account"}
  - {dispute_grounds: "estimates had been billed in place of actual figures", dispute_finding: "a missing week had been filled in with an average", dispute_safeguard: "a manager's signature on any estimated line"}
  - {dispute_grounds: "rush fees had been added to routine requests", dispute_finding: "a copied request form had the urgent box already checked", dispute_safeguard: "a blank request form that cannot be overwritten"}
  - {dispute_grounds: "we had charged for redoing our own mistakes", dispute_finding: "some rework had been logged as new orders", dispute_safeguard: "a separate no-charge code for all rework"}
  - {dispute_grounds: "full periods had been charged for partial ones", dispute_finding: "a spreadsheet formula was rounding some part periods up", dispute_safeguard: "protected formulas in the billing spreadsheet"}
  - {dispute_grounds: "included items had been billed as extras", dispute_finding: "an amendment widening the scope had never reached billing", dispute_safeguard: "copying billing on every signed contract amendment"}
  - {dispute_grounds: "a closed location was still being billed", dispute_finding: "one standing charge had carried on past the closing date", dispute_safeguard: "an end date on every standing charge"}
beats:
  - name: "raised"
    purpose: "Report that a customer is contesting a bill and record what is being contested."
    stage: "open"
    sources: ["hubspot", "jira", "linear"]
    states: ["dispute_invoice", "dispute_amount", "dispute_grounds"]
    titles:
      - "{Party} is contesting a bill over {thing}"
      - "New billing dispute: {party}, {name}"
      - "Short payment from {party} over {thing}"
      - "{Org} won't pay in full: {name}"
      - "{Contact} at {party} says our bill is wrong"
      - "Look into the {org} {name} dispute"
    open:
      - "We've opened a file on {event}."
      - "{Event} [landed|came in] on {day}, by way of their accounts payable."
      - "A routine payment reminder got an answer we didn't expect, and now we have {event}."
      - "We now have a written notice from {contact} on {event}."
      - "We logged {event} [this morning|at {time}]."
      - "A question from {contact} about a recent bill has turned into {event}."
      - "{Event} needs [some attention|looking at] before it gets any older."
    points:
      - "{Party} has paid the lines it agrees with."
      - "The tone is [civil but firm|polite, with their finance director copied]."
      - "We don't know yet who is right, so nobody should [apologize or argue|concede anything]."
      - "{Contact} sent our own bill back [covered in highlighter|with notes in the margin]."
      - "{Party} doesn't make a habit of this."
      - "The automatic reminders have to stop before another one goes out."
      - "Work for {party} carries on as normal in the meantime."
      - "{Colleague} took the first call and promised only that we'd look into it."
    exchanges:
      - ["Do we have any idea yet whether {party} is right about the bill?", "Not yet. What they wrote is specific enough that it has to be checked properly before we answer."]
      - ["Could they just be short of cash?", "I doubt it. They paid the lines they agree with [promptly|without being asked], which isn't what people do when they're stalling."]
      - ["Has anyone replied to {contact} since the notice came in?", "Only to say that we have it. I want to speak to {contact} by {day}, once I've read the bill myself.", "Good, I wouldn't leave it longer than that."]
      - ["Did {party} raise the dispute within the time the contract allows?", "Yes, comfortably. We have to answer it on its merits."]
      - ["How annoyed is {contact}?", "[Not very, so far.|More tired than annoyed.] It didn't help that our automatic reminder crossed with their message."]
      - ["Is this only about {thing}, or are they questioning other charges too?", "Only {thing}. Nothing else on the account is being questioned, and I asked {contact} that directly."]
    objections:
      - ["Just write it off. It's not worth the bad feeling.", "If the bill is wrong I want to know why, and if it's right I want to be paid.", "Fine, but be quick about it."]
      - ["I think {party} should pay the whole bill first and argue about it afterward.", "The contract lets them hold back the part they contest, so we can't insist on that.", "Okay, I didn't know that was in there."]
    next:
      - "pause the payment reminders for {party}"
      - "pull the bill and its backup"
      - "[call|speak to] {contact} on {day}"
      - "find the signed {org} contract"
      - "flag the lines as contested in the ledger"
      - "let {boss} know about the {org} dispute"
  - name: "acknowledge"
    purpose: "Tell the customer how the dispute will be handled and ask for their records."
    stage: "active"
    chance: 0.85
    outside: true
    sources: ["fireflies", "hubspot"]
    titles:
      - "Your billing question about {thing}"
      - "{Company} and {party}: the {name} dispute"
      - "Hearing {party} out on {thing}"
      - "What we need from {party} on the {name} dispute"
      - "Checking the bill with {contact}: {name}"
      - "How we'll handle the {org} {name} dispute"
    open:
      - "Thank you for setting out the dispute over {thing} so clearly."
      - "We have your dispute about {thing} and are looking into it."
      - "We're sorry that a bill of ours has cost you time, and we want to get the {name} dispute cleared up."
      - "Before we answer the dispute over {thing}, we'd like to be sure we have understood it."
      - "We'd like to explain what happens next with the dispute over {thing}."
      - "Your billing dispute about {thing} has reached the right people."
      - "We don't have an answer on the {name} dispute yet, but we didn't want to leave you waiting in silence."
    points:
      - "You don't need to pay the contested part while we check it."
      - "If another automatic reminder reaches you, please ignore it, with our apologies."
      - "Your own records for the period would help, in whatever state they're in."
      - "The bill will be checked by someone who didn't prepare it."
      - "None of this affects the work we do for you."
      - "We'll show you how we got to our answer, whichever way it goes."
      - "Thank you for paying the rest in the meantime."
      - "Some of our records on {thing} have to be pulled one at a time, so it isn't instant."
    exchanges:
      - ["How long will this take?", "You'll hear from me by {day}, even if it's only to say how far we've got."]
      - ["Will we be charged interest in the meantime?", "No, there's no interest on anything that's being checked. I'll confirm that in writing so you have it on file."]
      - ["If we send you our own records, is a spreadsheet good enough?", "A spreadsheet is fine. It helps if each row has a date, so we can line it up with ours."]
      - ["Should I be checking our older bills too?", "You're welcome to. If we find a mistake, we'll look back ourselves."]
      - ["What do I tell my [controller|finance director]?", "That the dispute is logged and the contested part is on hold. They're welcome to call me directly if they want more than that."]
      - ["Do I have to explain this all over again to someone else?", "No. I've written it down and I'll pass it on."]
    objections:
      - ["It shouldn't be our job to catch these things.", "If it's our mistake, I agree completely. Let me establish that first.", "All right. I'm fairly sure it is."]
      - ["I'm trying to close our month, and this is holding it up.", "I can send a note confirming that it's under review. Would that do for your books?", "[It'll do for now.|Probably. Send it today, please.]"]
    next:
      - "confirm in writing that the contested part is on hold"
      - "send you the detail behind the bill"
      - "compare your records on {thing} with ours"
      - "give you an update by {day}"
      - "make sure no more reminders reach you"
      - "send a current statement of your account"
  - name: "review"
    purpose: "Report what the check of the contested bill found."
    stage: "active"
    sources: ["google_drive", "confluence", "jira", "fireflies"]
    states: ["dispute_finding", "dispute_reviewer"]
    titles:
      - "What we found in the {org} {name} dispute"
      - "{Org} bill checked against our records: {name}"
      - "Findings on the {name} dispute with {party}"
      - "{Party} is partly right about {thing}"
      - "Reconciliation for the {org} dispute over {thing}"
      - "{Name} dispute: results of the {org} check"
    open:
      - "The check on {event} is finished."
      - "We have got to the bottom of {event}."
      - "The customer turns out to be partly right in {event}."
      - "It took most of {day}, but we can now explain {event}."
      - "The records for {event} have been [reconciled|matched up], and we don't come out spotless."
      - "We have an answer on {event}, and each side is partly right."
      - "Every line in {event} has now been traced to its source."
    points:
      - "A good part of what {party} contested was billed correctly."
      - "The error on our side was an honest one, and easy to make."
      - "{Contact}'s records were [tidier than ours|in better order than ours], which stung a little."
      - "Nothing in our usual billing routine would have caught the error."
      - "We sampled other customers' bills and saw nothing similar."
      - "The bill is hard to read even where it's right."
      - "The calculations are saved in the {org} account folder, one row for each line."
      - "{Party} hasn't been told the result yet."
    exchanges:
      - ["So is the mistake ours, or has {party} misread the bill?", "Part of it is our mistake. The other lines they contested were billed correctly, and they still owe those."]
      - ["How sure are we of the numbers before we go back to {party}?", "Very. Once the error is taken out, the bill reconciles with our records to the cent."]
      - ["Does the error go back further than this one bill?", "No, the earlier bills for {party} were checked too, and they're fine."]
      - ["Would we have noticed the error if {contact} hadn't raised it?", "Probably not. The total looked normal for the account, so nobody had a reason to open it up."]
      - ["Can we show them the calculations?", "Yes, once I've taken out our cost column. The rest is only their own bill, line by line."]
      - ["Is anyone in trouble?", "No. Any of us could have made the same mistake, and no names go in the write-up."]
    objections:
      - ["I wouldn't volunteer that much detail to {party}.", "{Contact} will work it out anyway, and then we look shifty as well as wrong.", "Okay. Keep it factual."]
      - ["We can't be sure that {party} is the only customer this happened to.", "No, we only sampled the likeliest accounts. I can widen the sample if you want.", "[Please do, even if it's only a few more.|Yes, I'd feel better if we did.]"]
    next:
      - "work out what we should take off the bill"
      - "make a clean copy of the calculations for {contact}"
      - "take {boss} through the result"
      - "check a few more bills involving {thing}"
      - "draft our answer to {party}"
      - "tell the billing team what we found before it goes any wider"
  - name: "settlement"
    purpose: "Give the customer our answer and propose a settlement."
    stage: "active"
    outside: true
    sources: ["fireflies", "hubspot"]
    states: ["dispute_credit", "dispute_due"]
    titles:
      - "Our answer to {party} on the {name} dispute"
      - "Settling the dispute over {thing}"
      - "Proposed settlement with {party}: {name}"
      - "{Company} and {party}: correcting the bill"
      - "Putting the {org} bill right on {thing}"
      - "Going over the {name} settlement with {contact}"
    open:
      - "We have finished looking into the dispute over {thing}, and you were right to raise it."
      - "We'd like to propose a way to close the {name} dispute."
      - "Thank you for your patience with the dispute about {thing}."
      - "We owe you an answer on the {name} dispute, and in part an apology."
      - "On the dispute over {thing}, some of the bill was wrong and some of it stands."
      - "We now have a settlement to offer in the billing dispute over {thing}."
      - "As promised, we're coming back to you about the {name} dispute."
    points:
      - "The error was ours, and we're sorry for the time it cost you."
      - "The remaining lines match our records, and we can show you the backup for any of them."
      - "The original bill stays on your statement, with the correction as a separate entry."
      - "No interest or late fee applies for the time this was open."
      - "A short written yes is all we need."
      - "Your payment record with us is unaffected."
      - "{Colleague} can go through the calculations with your accounts people if they'd like."
      - "We looked at your earlier bills as well and found them in order."
    exchanges:
      - ["Are you canceling everything that we contested, or only part of it?", "Only part, because the other lines were billed correctly. I can take you through them one by one.", "Send the detail over and I'll look."]
      - ["Do we get a new invoice?", "You get a credit note that refers to the old one. Your accounts team just nets them off."]
      - ["Do I have to sign anything?", "No, a reply in writing is enough."]
      - ["Can whatever we still owe go into our normal payment run?", "Yes, as long as it reaches us in time. Please quote the original invoice so we can match it."]
      - ["Does accepting stop us from questioning future bills?", "Not at all. The settlement covers this one bill, and you can question any other in the usual way."]
      - ["Can I run it past my [controller|manager] first?", "Of course. Shall I check back on {day}?", "That works."]
    objections:
      - ["I was hoping you'd drop all of the contested lines, given the hours I've put into this.", "I understand. The credit follows from the records, and I'd rather offer you something I can explain.", "Let me see the calculations, then."]
      - ["I still find your bills very hard to follow.", "You aren't the first to say so. Tell me which parts and I'll pass it on to billing.", "Okay, I'll mark up a copy for you."]
    next:
      - "send you the line-by-line calculations"
      - "have the credit note issued once you agree"
      - "put the settlement in writing for your files"
      - "check back with you on {day}"
      - "ask {colleague} to call your accounts team"
      - "send a fresh statement afterward"
  - name: "booking"
    purpose: "Get the credit note ready with finance."
    stage: "active"
    chance: 0.3
    sources: ["jira", "linear", "hubspot"]
    revises: ["dispute_credit"]
    titles:
      - "Credit note for the {org} {name} dispute"
      - "Booking the {org} settlement on {thing}"
      - "Finance paperwork for the {name} dispute with {party}"
      - "Raise the {org} credit: {name}"
      - "Ledger entries for the {org} {name} dispute"
      - "Second signature needed on the {org} credit"
    open:
      - "Finance is preparing the credit note for {event}."
      - "{Event} is down to paperwork."
      - "We went over the ledger entries for {event} on {day}."
      - "The credit for {event} is waiting for a second signature."
      - "{Colleague} needs the figure for {event} before the books close."
      - "We spoke to {contact} again about {event}, and the credit note can be drawn up."
      - "Only the credit note is left to do on {event}."
    points:
      - "The credit note has to quote the original bill, or their accounts team can't match it."
      - "The credit goes against revenue, in the month we issue it."
      - "Whoever requests a credit can't also release it."
      - "{Contact} wants the credit note sent to accounts payable [with a copy|as well]."
      - "The reason field is short, so the full story stays in the {org} account folder."
      - "No money leaves the bank, since the credit is set against what they owe."
      - "{Colleague} releases credit notes in a batch on {day}."
      - "Reminders for {party} stay off until the credit is posted."
    exchanges:
      - ["Does the credit go in as a correction or as goodwill?", "As a correction. Finance counts the two separately, and this one was our mistake."]
      - ["Will the credit make it into this month's books?", "It will if it's signed by {day}. After that it rolls into next month."]
      - ["Does {contact} know the figure?", "Yes, we went over it on the phone, so the credit note won't be a surprise."]
      - ["Whose budget does the credit come out of?", "The same one that got the revenue in the first place, and they've been told to expect it."]
      - ["Is the backup with the request?", "Yes, the calculations and the correspondence with {party} are both attached, so finance shouldn't need to ask for anything."]
      - ["Can't we just edit the original invoice and send it again?", "Not once it's been issued. It's in their books as well as ours, so the correction has to be its own document."]
    objections:
      - ["Two signatures for this seems excessive.", "It's the same for every credit. Otherwise one person could make a debt disappear.", "Okay, that makes sense."]
      - ["I'd rather hold the credit until they've paid the rest.", "They can't pay the rest until they have the credit to match it to.", "[I hadn't thought of that. Go ahead.|Fine, send it.]"]
    next:
      - "get the second signature on the credit note"
      - "send the credit note to {contact}"
      - "check that it shows on the {org} statement"
      - "file the backup with the request"
      - "ask {colleague} to post it on {day}"
      - "tell finance which lines relate to {thing}"
  - name: "closed"
    purpose: "Close the dispute and record what will keep it from recurring."
    stage: "done"
    sources: ["confluence", "hubspot", "jira", "google_drive"]
    states: ["dispute_safeguard"]
    titles:
      - "{Org} dispute over {thing} is settled"
      - "Closing the {name} dispute with {party}"
      - "Lessons from the {org} {name} dispute"
      - "{Party} accepted our settlement on {thing}"
      - "After the {org} dispute: billing around {thing}"
      - "Settled: {org} billing dispute, {name}"
    open:
      - "{Event} is settled."
      - "{Contact} accepted in writing on {day}, which ends {event}."
      - "We can close {event}."
      - "{Event} is over, and everyone is still on speaking terms."
      - "We're writing up {event} while the details are still fresh."
      - "The credit note has gone out and {event} is [closed|finished]."
      - "We have agreement on {event}."
    points:
      - "{Contact} thanked us for [not being defensive|showing the calculations]."
      - "The rest of the money hasn't arrived yet, but it isn't late either."
      - "Sorting this out took a fair amount of time from both billing and the account team."
      - "{Party} will be reading our next few bills very closely."
      - "The correspondence and calculations are together in the {org} account folder."
      - "Normal reminders are back on for the account."
      - "Finance has been told, and will take the account off its list of open disputes."
      - "Neither side had to involve a lawyer."
    exchanges:
      - ["Are we okay with {party}?", "I think so. The last call with {contact} was friendly, and they haven't changed anything about how they work with us."]
      - ["Do we have their acceptance in writing?", "Yes, {contact} sent a short reply agreeing to it, and that's saved in the account folder."]
      - ["Are we changing our billing for everyone, or only for {party}?", "For everyone. A special routine for one account would be forgotten within a few months."]
      - ["Who's watching for the payment?", "I am, and {colleague} will see it come in."]
      - ["Will this come up when their contract does?", "Bound to. At least we can say we handled it properly."]
      - ["Anything left to do?", "Only to match their payment when it comes in. Nothing more is needed from anyone outside finance."]
    objections:
      - ["I'm not sure one bad bill is a reason to change how we bill everyone.", "It's the one we know about, and the change is small next to the time this took.", "Let's look again next quarter and see whether it has helped."]
      - ["I wouldn't close this until the money is in.", "The argument is over. If they pay late, that's ordinary collections.", "All right, but keep an eye on it."]
    next:
      - "send {party} a statement showing the credit"
      - "bring the billing instructions up to date"
      - "watch for the payment from {party}"
      - "take the dispute flag off the {org} account"
      - "send {contact} a short thank-you"
      - "tell everyone who works on {thing} what we learned"
talk:
  - ["How often do customers contest a bill?", "Not often. Most questions go away once we send the detail."]
  - ["Who's allowed to promise a credit?", "Nobody, until finance has seen the calculations. You can promise to look."]
  - ["Do we stop work when a customer holds back payment?", "Not over an honest disagreement. If it looks like a way of avoiding payment, it goes to {boss}."]
  - ["Where's the backup for a bill kept?", "In the billing folder, by month. {Colleague} can find anything in there, and nobody else can."]
  - ["Do reminders stop on their own?", "No, someone has to switch them off for the account, and back on again once the dispute is closed."]
  - ["When do we bring in a lawyer?", "Only if the customer does, or if they stop answering altogether. Nearly all of these get settled between the two finance teams."]
  - ["Does contested money show as overdue?", "It has its own column, so it doesn't get chased by accident."]
  - ["Is {contact} the one who pays the bills at {party}?", "{Contact} approves them, and then their accounts payable team makes the payment."]
  - ["Do we tell customers when we've undercharged?", "Yes. We explain what was missed and add it to the next bill as its own line."]
  - ["Could a customer work out our bill from the contract alone?", "Mostly, but they'd need our records of what was delivered as well. That's why we send the detail to anyone who asks."]
  - ["Should sales be told about these?", "Always, and on the day it comes in. They shouldn't hear about it first from the customer."]
  - ["Is a phone call enough to settle one?", "It's the best way to get there. Then confirm it in writing the same day."]
outside_talk:
  - ["Where should we send billing questions in future?", "To the address on the bill, and copy me if it's urgent."]
  - ["Can we get the detail behind every bill?", "Yes, just ask. It comes as a spreadsheet."]
  - ["Will this affect our standing with you?", "No. Questioning a bill isn't held against anyone."]
  - ["Should we keep paying the other invoices?", "Yes, please, as usual. This concerns just the one."]
  - ["Can you send a full statement of our account?", "Of course. {Colleague} can run one today."]
  - ["Who do I go to if I'm not satisfied?", "To {boss}. I'll make the introduction myself, and I won't be offended."]
  - ["How far back do your records go?", "Years. The older ones just take longer to fetch."]
  - ["Are your bills prepared by a person or a machine?", "Some of each. Either can get it wrong."]
  - ["Could your finance people talk to ours directly?", "Happily. That's often quicker than going through the two of us."]
  - ["What reference should go on a payment?", "The number of the bill it's for. Without it, matching is guesswork."]
  - ["Can bills go to more than one person here?", "Yes. Send me the addresses and I'll have them added."]
  - ["Our accountants may ask about this at year end. Can you give us something for them?", "Yes, we can write a short letter with the dates and figures."]
  - ["Can someone explain how {thing} {is} reflected on the bill?", "Certainly. It's easiest with a real one in front of us, so pick any recent bill."]
  - ["Do you need the originals of our records?", "No, copies are fine."]
sections:
  - heading: "[How we handle disputes|Handling a contested bill]"
    sentences:
      - "A dispute is logged on the day it arrives, however informally it was raised."
      - "The customer gets an acknowledgment within a working day."
      - "Reminders are paused for the contested part only."
      - "We neither admit nor deny anything before the records have been checked."
      - "One person speaks to {party} throughout."
      - "Work for the customer continues in the meantime."
  - heading: "[Evidence|What we check against]"
    sentences:
      - "The signed contract outranks the price list, and both outrank anyone's memory."
      - "Each contested line is traced to the record it came from."
      - "We ask for the customer's own records on {thing} and read them properly."
      - "The person who prepared a bill doesn't check it."
      - "Where we can't support a line, we drop it."
      - "Original records are never edited during a check."
  - heading: "[Credits|Rules for credit notes]"
    sentences:
      - "An issued bill is corrected by a credit note and never rewritten."
      - "Every credit needs a second signature."
      - "The note quotes the bill that it corrects."
      - "Errors and goodwill are coded separately, so that we can count our mistakes."
      - "Credits are set against the account unless the customer owes nothing."
      - "Nobody names a figure to {contact} before finance has seen it."
  - heading: "[Talking to the customer|Tone and contact]"
    sentences:
      - "We call first and confirm in writing afterward."
      - "An update goes out when promised, even if there is no news."
      - "If we were wrong, we say so in the first sentence."
      - "Our costs and other customers' terms stay out of anything we share."
      - "The person at {party} usually has a manager to answer to, so we give them something they can forward."
      - "Nobody is named as having made the mistake."
  - heading: "[Escalation and records|If it drags on]"
    sentences:
      - "A dispute that stalls goes to a manager."
      - "Any letter from a lawyer is passed to legal unanswered."
      - "Finance reviews the open disputes at each month end."
      - "Correspondence is kept in the {org} account folder."
      - "A dispute is closed once the customer agrees in writing."
      - "A second dispute over {thing} is a reason to look at the routine as a whole."
checklists:
  - heading: "When a bill is [contested|challenged]"
    sentences:
      - "Get the objection from {contact} in writing."
      - "Note exactly which lines are contested."
      - "Pause the reminders."
      - "Tell the account owner."
      - "Pull the contract and any amendments."
      - "Collect our records on {thing} for the period."
      - "Ask {party} for theirs."
      - "Say when they will hear from us next."
  - heading: "Before [closing a dispute|we close it]"
    sentences:
      - "Have a second person check the calculations."
      - "Get written acceptance from {party}."
      - "Issue any credit note against the original bill."
      - "Send a fresh statement."
      - "Look for the same mistake on other accounts."
      - "Turn the reminders back on."
      - "File the correspondence."
      - "Tell the account owner how it ended."
