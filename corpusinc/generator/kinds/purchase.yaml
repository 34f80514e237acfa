name: "purchase"
weight: 1
natures: ["equipment", "system"]
counterpart: "vendor"
days: [5, 20]
leads_to: ["maintenance", "training"]
nouns: ["purchase", "procurement"]
mentions:
  - "the {org} purchase for {thing}"
  - "the {name} purchase from {party}"
  - "our purchase from {party} for {thing}"
  - "the purchase from {party} for {thing}"
  - "the {name} procurement with {party}"
events:
  - "the {when} {name} purchase from {party}"
  - "the {when} purchase from {party} for {thing}"
  - "our procurement from {party} for {thing} in {when}"
  - "the {org} purchase for {thing} in {when}"
  - "the purchase we made from {party} for {thing} in {when}"
  - "the {name} procurement that went to {party} in {when}"
recaps:
  - "we made a purchase from {party} for {thing}"
  - "a purchase for {thing} went to {party}"
  - "we put through a procurement with {party} for {thing}"
  - "{party} was the vendor on a purchase for {thing}"
scenes:
  - "we went to {party} to buy some extras for {thing}"
  - "somebody put in a request to buy something from {party} for {thing}"
  - "we were ordering something from {party} to go with {thing}"
  - "paperwork was going around for an order with {party} for {thing}"
  - "{party} was selling us an addition to {thing}"
  - "we were shopping at {party} for something needed for {thing}"
  - "we placed an order with {party} in connection with {thing}"
reasons:
  - "I'm matching orders to their paperwork."
  - "I have something similar to order and want to do it properly."
  - "I'm going over what we've bought from each supplier."
  - "The asset register entry is half empty."
  - "I'm helping out with payables for a while."

attributes:
  purchase_item:
    label: "item requested"
    type: "clause"
    cues: ["item", "buy", "buying", "bought", "request is for"]
    say:
      - "The request is for {value}."
      - "The item we're asking for is {value}."
      - "What we [set out|asked] to buy is {value}."
      - "For {thing}, we're buying {value}."
      - "What we want to buy is {value}."
      - "After talking to the people who use {thing} most, we settled on buying {value}."
      - "The [one|only] line item is {value}."
    prompt: ["What exactly are we buying?", "What's the request for?", "What's going on the order?", "What would we be getting[ for {thing}|]?"]
    ask:
      - "What were we buying in {event}?"
      - "What item was requested in {event}?"
      - "What exactly did we set out to buy in {event}?"
      - "In {event}, what did we ask the vendor to supply?"
    follow: ["what were we buying", "what item was requested", "what exactly did we ask to buy"]
    reworded: ["what were we paying the vendor to supply", "what product were we after", "which goods did we want from the vendor"]
    indirect: ["what [we were buying|item we asked for]"]
    terse: ["item [requested|ordered]"]
    answer: "The item requested was {value}."
  purchase_justification:
    label: "justification"
    type: "clause"
    cues: ["justification", "because", "business case", "reason", "why"]
    say:
      - "We [asked for this|put in the request] because {value}."
      - "The justification for the purchase is that {value}."
      - "The business case is [simply |]that {value}."
      - "The reason for the purchase is that {value}."
      - "If finance asks why we're spending on {thing}, the answer is that {value}."
      - "We put the purchase off as long as we could, and put in the request in the end because {value}."
      - "The justification on the form [says|is] that {value}."
    prompt: ["Why do we need to make this purchase?", "What's the justification for the request?", "What's the case for spending the money?", "What problem is the purchase meant to solve?"]
    ask:
      - "What was the justification for {event}?"
      - "Why did we need {event}?"
      - "What business case was made for {event}?"
      - "What need was given as the reason for {event}?"
    follow: ["what was the justification", "why did we need to spend the money", "what was the business case"]
    reworded: ["what problem was the spending meant to solve", "what made the expense necessary", "what argument was made for spending the money"]
    indirect: ["why we needed to buy it", "how the spend was justified"]
    terse: ["justification", "business case"]
    answer: "The justification was that {value}."
  purchase_price:
    label: "total price"
    type: "quantity"
    unit: "$"
    range: [1800, 16000, 20]
    revisable: true
    cues: ["price", "priced", "total", "cost", "costs", "quote"]
    say:
      - "The [total|price] for the purchase is {value}."
      - "The total price of the purchase is {value}."
      - "The quote [comes to|stands at] {value}[, tax included|]."
      - "All in, the purchase costs {value}."
      - "With every line added up, the purchase for {thing} is priced at {value}."
      - "The cost of the purchase to us is {value}."
      - "For anyone keeping track of spending on {thing}, the total for this purchase is {value}."
    prompt: ["How much does the purchase come to?", "What's the total on the quote?", "What is the purchase going to cost us?", "Where does the price stand?"]
    ask:
      - "What was the total price of {event}?"
      - "How much did {event} cost?"
      - "What did the quote come to for {event}?"
      - "What was the price for {event}?"
    follow: ["what was the total price", "what did the quote come to", "how much did the purchase cost"]
    reworded: ["how much money was the vendor charging us", "what did the order set us back", "how big was the bill going to be"]
    indirect: ["what it cost [in total|us]", "how much the quote came to"]
    terse: ["total [price|cost]", "quoted total"]
    answer: "The total price was {value}."
  purchase_warranty:
    label: "warranty period"
    type: "quantity"
    unit: "months"
    range: [6, 48, 3]
    cues: ["warranty", "guarantee", "guaranteed", "covered"]
    say:
      - "The warranty [runs for|lasts] {value}."
      - "The warranty period on the purchase is {value}."
      - "The purchase comes with a guarantee of {value}."
      - "(equipment) We're covered against defects for {value}."
      - "What we're getting for {thing} is under warranty for {value}, counted from the day we receive it."
      - "The terms include {value} of warranty[, with the usual exceptions|]."
      - "Everything we're buying is guaranteed for {value}."
    prompt: ["How long is the warranty?", "How long are we covered if something turns out to be faulty?", "Does the quote include a warranty, and for how long?", "How long a guarantee comes with the purchase?"]
    ask:
      - "How long was the warranty on {event}?"
      - "What warranty period came with {event}?"
      - "For how many months were we covered against defects in {event}?"
      - "How long a guarantee did we get with {event}?"
    follow: ["how long was the warranty", "how long a guarantee did we get", "for how many months were we under warranty"]
    reworded: ["for how long would the vendor put faults right at no charge", "how long did the protection against defects last", "how long did the vendor promise to stand behind the product"]
    indirect: ["how long the warranty runs", "how many months of warranty we got"]
    terse: ["warranty [period|length]"]
    answer: "The warranty period was {value}."
  purchase_concession:
    label: "negotiated extra"
    type: "clause"
    cues: ["extra", "thrown in", "throw in", "negotiated", "concession", "sweetener"]
    values:
      - "free installation by a senior technician"
      - "a half day of coaching for our staff"
      - "an additional month to pay the invoice"
      - "the right to return anything unused for full credit"
      - "the same unit rate on any repeat order this year"
      - "a direct line to second-level support"
      - "a follow-up visit to check that everything is set up properly"
      - "a credit note toward our next order"
      - "payment in three interest-free installments"
      - "a quick-reference guide written for our own setup"
      - "two seats at the annual customer conference"
      - "a waiver of the usual handling charge"
      - "weekend phone support for the first quarter"
      - "a refund of the difference if the list rate drops"
      - "(equipment) removal and recycling of our worn-out parts"
      - "(equipment) a loaner whenever something goes back for repair"
      - "(equipment) a starter box of consumables"
      - "(system) a handful of guest logins for contractors"
      - "(system) early access to the next major version"
      - "(system) a review of our settings by a product specialist"
    say:
      - "We got {value} thrown in as part of the deal."
      - "The extra that we negotiated is {value}."
      - "The one concession we [won|came away with] was {value}."
      - "As a sweetener, the offer includes {value}."
      - "After a bit of back and forth, we negotiated {value} as part of the {name} purchase."
      - "We pushed for something extra and got {value}."
      - "On top of the standard terms, we negotiated {value}."
    prompt: ["Did we get anything thrown in?", "Did we manage to negotiate any extras?", "Did haggling get us anywhere?", "Is there anything beyond the standard terms?"]
    ask:
      - "What did the vendor throw in with {event}?"
      - "What extra was negotiated as part of {event}?"
      - "What concession did we get in {event}?"
      - "What sweetener came with {event}?"
    follow: ["what did the vendor throw in", "what concession did we get", "what extra had we negotiated"]
    reworded: ["what perk did we talk the vendor into", "what did we get out of haggling", "what bonus did the vendor add beyond the usual terms"]
    indirect: ["what they threw in", "what extra we negotiated"]
    terse: ["negotiated extra", "vendor's sweetener"]
    answer: "The negotiated extra was {value}."
  purchase_approver:
    label: "approver"
    type: "person"
    senior: true
    cues: ["approver", "approved", "approval", "signed off", "authorized"]
    say:
      - "{value} [approved|signed off on|authorized] the purchase."
      - "The approver for the purchase was {value}."
      - "Approval for the purchase came from {value}."
      - "The spending on {thing} was authorized by {value}."
      - "{value} read the request, asked a couple of questions and signed off."
      - "The request was approved by {value}."
      - "For the file, the approver on the {name} purchase is {value}."
    prompt: ["Who approved the purchase?", "Whose signature is on the request?", "Who signed off[ in the end|]?", "Who do I put down as the approver?"]
    ask:
      - "Who approved {event}?"
      - "Who signed off on {event}?"
      - "Which manager authorized {event}?"
      - "Whose approval did {event} get?"
    follow: ["who approved the spending", "who signed off on the purchase", "who was the approver"]
    reworded: ["which manager said yes to the expense", "who gave the green light", "who okayed spending the money"]
    indirect: ["who [approved|authorized] the spend", "who signed off on it"]
    terse: ["approver", "authorizing manager"]
    answer: "The purchase was approved by {value}."
  purchase_order_number:
    label: "purchase order number"
    type: "name"
    values: ["PO-#####", "PO-######", "PO-##-####"]
    cues: ["order number", "purchase order", "PO number", "reference"]
    say:
      - "The [purchase order|order|PO] number is {value}."
      - "The purchase order for this is {value}."
      - "The order is placed under PO number {value}."
      - "Our reference for the {name} order is {value}."
      - "The invoice has to show order number {value}, or accounts payable will send it back."
      - "Finance [raised|issued] purchase order {value} for this."
      - "All the paperwork for the order goes under PO number {value}."
    prompt: ["Is there a PO number?", "What reference goes on the invoice?", "What's the order number?", "Which number should the paperwork carry?"]
    ask:
      - "What was the PO number for {event}?"
      - "Which order number was used for {event}?"
      - "What order reference did finance issue for {event}?"
      - "Under what PO number was {event} placed?"
    follow: ["what was the PO number", "what was the order number", "what reference did the order go under"]
    reworded: ["what code did the vendor have to put on the invoice", "what identifier did finance give the paperwork", "which identifier would I use to look up the transaction"]
    indirect: ["what order number it went under", "the purchase order's number"]
    terse: ["order number", "purchase order reference"]
    answer: "The purchase order number was {value}."
  purchase_delivery_date:
    label: "delivery date"
    type: "date"
    when: "future"
    revisable: true
    cues: ["delivery", "delivered", "arrive", "arrival", "due"]
    say:
      - "Delivery is [set|scheduled|expected] for {value}."
      - "The delivery date on the order is {value}."
      - "The order is due to arrive on {value}."
      - "Everything should [arrive|be delivered] on {value}."
      - "We're planning around delivery on {value}."
      - "The arrival date we have for the {name} order is {value}."
      - "The whole order is to be delivered in one go on {value}."
    prompt: ["What delivery date is on the order?", "Can we confirm the date for delivery?", "Which delivery date are we working to?", "What date is down for delivery?"]
    ask:
      - "What was the delivery date for {event}?"
      - "When was the order in {event} due to arrive?"
      - "When was delivery expected for {event}?"
      - "On what date was {event} supposed to be delivered?"
    follow: ["what was the delivery date", "when was the order due to arrive", "when was everything supposed to arrive"]
    reworded: ["when were we supposed to have the goods", "what day was the order expected to reach us", "when would we get what we were paying for"]
    indirect: ["when it was due to [arrive|be delivered]", "which day delivery was set for"]
    terse: ["[expected |]delivery date"]
    answer: "Delivery was scheduled for {value}."

cases:
  - {purchase_item: "(equipment) a complete spare unit to keep on standby", purchase_justification: "one breakdown stops the work with nothing to fall back on"}
  - {purchase_item: "(equipment) a year's stock of the parts that wear fastest", purchase_justification: "we keep paying rush rates for the same few parts"}
  - {purchase_item: "(equipment) the last available batch of original replacement parts", purchase_justification: "the manufacturer is discontinuing our model"}
  - {purchase_item: "(equipment) a set of protective covers and guards", purchase_justification: "accidental knocks account for most of our repair bills"}
  - {purchase_item: "(equipment) a remote monitoring kit with alarms", purchase_justification: "faults at night go unnoticed until the morning"}
  - {purchase_item: "(equipment) an additional unit of the same model", purchase_justification: "demand at peak times exceeds what we can handle"}
  - {purchase_item: "(equipment) a calibration kit with certified reference pieces", purchase_justification: "outside testers keep us waiting for every routine check"}
  - {purchase_item: "(equipment) the manufacturer's own set of service tools", purchase_justification: "improvised tools have been stripping the fittings"}
  - {purchase_item: "(equipment) heavy-duty mounts and fasteners to replace the originals", purchase_justification: "the original fasteners keep working loose"}
  - {purchase_item: "(equipment) a lockable cabinet for parts and accessories", purchase_justification: "small pieces keep disappearing between shifts"}
  - {purchase_item: "(equipment) a retrofit kit that meets the latest safety standard", purchase_justification: "our insurer made a safety upgrade a condition of the policy"}
  - {purchase_item: "(equipment) a set of dust covers and replacement seals", purchase_justification: "dirt keeps getting in and shortening the life of the parts"}
  - {purchase_item: "(equipment) a refurbished unit for staff to practice on", purchase_justification: "beginners have nothing to learn on without interrupting real work"}
  - {purchase_item: "(equipment) a cleaning and care kit approved by the manufacturer", purchase_justification: "ordinary cleaning products have been damaging the surfaces"}
  - {purchase_item: "(equipment) a set of durable asset tags and a scanner", purchase_justification: "service records keep getting filed against the wrong unit"}
  - {purchase_item: "(equipment) a handheld diagnostic tester with adapters", purchase_justification: "we have been replacing good parts by guesswork"}
  - {purchase_item: "(equipment) a portable backup for use away from the main site", purchase_justification: "renting equipment for every off-site job has become too expensive"}
  - {purchase_item: "(system) a block of additional user licenses", purchase_justification: "new hires have been sharing logins with their neighbors"}
  - {purchase_item: "(system) a larger storage allowance for our account", purchase_justification: "we have been deleting old files every week to make room"}
  - {purchase_item: "(system) a separate test copy for trying out changes", purchase_justification: "an untested settings change disrupted everyone for an afternoon"}
  - {purchase_item: "(system) the advanced reporting add-on with scheduled exports", purchase_justification: "someone loses a day each month assembling figures by hand"}
  - {purchase_item: "(system) an off-site backup option with daily copies", purchase_justification: "our only backup sits in the same place as the original"}
  - {purchase_item: "(system) hardware security keys for everyone with admin rights", purchase_justification: "a convincing fake login page nearly fooled an administrator"}
  - {purchase_item: "(system) a bundle of view-only seats for managers", purchase_justification: "people who only read are tying up full licenses"}
  - {purchase_item: "(system) the module that logs who changed what", purchase_justification: "we could not trace an edit that a customer questioned"}
  - {purchase_item: "(system) a higher capacity tier for busy periods", purchase_justification: "everything slows to a crawl at the end of each month"}
  - {purchase_item: "(system) a connector to our ticketing system", purchase_justification: "copying problem reports across by hand keeps introducing mistakes"}
  - {purchase_item: "(system) remote access licenses for staff who travel", purchase_justification: "updates wait until people get back to the office"}
  - {purchase_item: "(system) a year of priority help from the product's engineers", purchase_justification: "our hardest questions sit in the general queue for days"}
  - {purchase_item: "(system) an extended maintenance license for our version", purchase_justification: "our version is about to stop getting security fixes"}
  - {purchase_item: "(system) a long-term archive with full-text search", purchase_justification: "a new contract obliges us to keep records for seven years"}
  - {purchase_item: "(system) a monitoring add-on that sends text alerts", purchase_justification: "we usually hear about failures from the people affected"}
  - {purchase_item: "(system) a standby installation at a second location", purchase_justification: "our continuity drill showed we had nothing to fall back on"}
  - {purchase_item: "(system) a recovery module that resumes interrupted work", purchase_justification: "work gets lost whenever the connection drops"}

beats:
  - name: "request"
    purpose: "Ask to buy something for the thing and explain the need."
    stage: "open"
    sources: ["jira", "linear", "google_drive"]
    states: ["purchase_item", "purchase_justification"]
    titles:
      - "Purchase request for {thing} ({party})"
      - "Can we order from {party} for {thing}?"
      - "{Name}: something we need from {party}"
      - "The case for the {org} {name} purchase"
      - "New spending request: {name}, {party}"
      - "Asking {party} to quote for {thing}"
    open:
      - "We're putting in the request for {event}."
      - "We've talked about {event} for long enough, and now there's a form filled in."
      - "Finance asked us to write down the case for {event}."
      - "The first step in {event} is a request to finance."
      - "We'd like to get {event} moving [this week|before it slips everyone's mind]."
      - "{Colleague} brought up {event} on {day}, and nobody could think of an objection."
      - "Some background on {event}, before anyone sees it on a budget report."
    points:
      - "{Party} is already set up as a supplier, which spares us a round of forms."
      - "We checked whether another team had something we could use, and [nobody does|came back empty-handed]."
      - "The request has been trimmed once already, and the nice-to-haves are gone."
      - "The money would come out of the regular budget for {thing}."
      - "{Colleague} wrote the specification and is the one to ask about details."
      - "Nothing has been ordered or promised yet."
      - "(equipment) We copied the model details from the plate itself, since the asset list has been wrong before."
      - "(system) We've checked that what we're asking for works with the version we're on."
      - "The people who use {thing} were asked before the request was written."
    exchanges:
      - ["Could this wait until next quarter?", "It could, but nothing will have changed by then, and we'd have put up with the problem for another quarter."]
      - ["Why are we going to {party} for this and not another supplier?", "They already know our setup, and {contact} has been quick to answer when we've needed something."]
      - ["Was this in the budget?", "Not by name. There's a general line for {thing} with room in it."]
      - ["Can I add something to the order?", "Please put in a separate request. Adding to this one means a new specification, and it would hold both of us up."]
      - ["Can't we just put it on a card?", "It's over the card limit, so it needs a quote, an approval and an order from finance."]
      - ["Do you need anything from me?", "One sentence saying you want it too. Finance likes a second voice.", "You'll have it by {day}."]
    objections:
      - ["We always seem to be spending money on {thing}.", "It does feel that way. I'll pull the history so we're arguing about real figures.", "Do, I'm curious."]
      - ["We've managed without this so far, so I'm not sure it's urgent.", "We have, but it costs us time every week, and most of that falls on {colleague}.", "[Point taken.|All right, get a quote.]"]
    next:
      - "ask {contact} for a written quote"
      - "submit the request form [today|by {day}]"
      - "confirm the specification with {colleague}"
      - "check what's left in the {name} budget"
      - "get a comparison quote from another supplier"
      - "look up what we last ordered from {party}"
  - name: "quote"
    purpose: "Share the vendor's quote and its terms."
    stage: "active"
    sources: ["hubspot", "google_drive", "jira", "linear"]
    states: ["purchase_price", "purchase_warranty"]
    titles:
      - "Quote from {party} for {thing}"
      - "{Name} purchase: the {org} numbers"
      - "{Org} pricing and terms for {thing}"
      - "What {party} wants for the {name} order"
      - "Reading the {org} quote for {thing}"
      - "{Contact} sent the {name} quote"
    open:
      - "The quote for {event} came in on {day}."
      - "We have numbers for {event}."
      - "{Contact} has priced {event}, after one reminder."
      - "There's now a written quote behind {event}."
      - "We've read the terms for {event}, small print and all."
      - "We now know what {event} will cost."
      - "It took {few} emails, but we finally have a full quote for {event}."
    points:
      - "The quote covers everything in our specification."
      - "The other supplier we asked [was in the same range and vaguer about everything|sent a brochure and no figures]."
      - "{Party} had added an optional service plan, which we've taken off."
      - "They have {company} spelled wrong, and that needs fixing before finance sees it."
      - "{Colleague} has confirmed that everything quoted will work with {thing} as set up today."
      - "The quote lists each part of the order on a separate line, as finance prefers."
      - "(equipment) The part numbers on the quote match the manufacturer's catalog."
      - "(system) The order goes on our existing account, so there's no new contract to review."
      - "The quote isn't an order, and {contact} knows it still needs a signature here."
    exchanges:
      - ["Is the quote about what you expected?", "Roughly. It's a little above my own guess, but in line with the list prices I could find."]
      - ["Is there a cheaper version?", "There is, but it leaves out the part we need, so we'd end up buying this one later anyway."]
      - ["Any surprises in the small print?", "None that I found. {Colleague} is giving it a second read."]
      - ["Could we get it for less online?", "Possibly, but not from anyone we could call if there was a problem. I'd stay with {party}."]
      - ["Is it a proper quote or a figure in an email?", "A proper one, on their letterhead with the terms attached, so finance should accept it as it is."]
      - ["Does it commit us to anything later?", "No. I asked {contact} exactly that, and there's nothing we'd have to buy afterward."]
    objections:
      - ["We go to {party} out of habit.", "Partly, yes. I did ask someone else this time, and it didn't change my mind.", "Keep their reply on file, then."]
      - ["The quote seems high to me for what we're getting.", "I thought so too, until I looked at what the other suppliers list it for.", "Okay, put that comparison in with the request."]
    next:
      - "add the {org} quote to the request"
      - "ask {contact} to correct our company name"
      - "send the request up for approval by {day}"
      - "see whether {party} can do any better on terms"
      - "have {colleague} check the product codes"
      - "file the comparison with the {name} papers"
  - name: "approval"
    purpose: "Report that the purchase is approved and what was negotiated."
    stage: "active"
    chance: 0.95
    sources: ["jira", "linear", "fireflies", "hubspot"]
    states: ["purchase_approver", "purchase_concession"]
    titles:
      - "Approved: {org} purchase for {thing}"
      - "{Name} purchase from {party} has its signature"
      - "Go-ahead to order from {party} for {thing}"
      - "Agreed terms with {party} on {thing}"
      - "Sign-off on the {org} {name} spending"
      - "{Org} {name} request cleared finance"
    open:
      - "{Event} has been approved."
      - "Good news on {event}: we can go ahead."
      - "The signature for {event} came through on {day}."
      - "The request for {event} has come back signed."
      - "We've finished both the haggling and the signing for {event}."
      - "{Event} got through finance [on the first try|with one question asked]."
      - "Nothing stands in the way of {event} now except a form."
    points:
      - "The approval covers this request only, and anything more for {thing} starts from scratch."
      - "Finance has confirmed the cost code for the purchase."
      - "{Contact} had to check with a manager at {party} before agreeing to the final terms."
      - "Everything agreed on the phone with {party} is now written on the quote."
      - "We've been asked to report back on whether the purchase made a difference."
      - "Having the comparison on file saved a round of questions."
      - "{Party} shouldn't act until the formal order reaches them."
      - "We went back to {party} once on the terms before sending the request up."
    exchanges:
      - ["Was it hard to get the request approved?", "Not very. It helped that the request fit on one page and had the quote attached."]
      - ["Do we have the approval in writing?", "Yes, it's saved with the request and the quote, so finance has everything in one place."]
      - ["Can I tell {contact}?", "Tell them it's coming. It isn't an order until finance sends it."]
      - ["Does it need a second signature?", "No, one is enough for this."]
      - ["Did anything get cut?", "No, the request went through exactly as we wrote it, with every line on the quote."]
      - ["Which budget does the purchase come out of?", "Ours. It goes under the same line as the other spending on {thing}."]
    objections:
      - ["My request went in before this one and it's still waiting.", "Does yours have a quote with it? They skip the ones that don't.", "It does not. Thanks."]
      - ["I think we could have pushed {party} harder.", "Possibly, but I want {contact} to keep picking up when we call.", "Let me try next time."]
    next:
      - "ask finance to raise the order"
      - "save the approval with the {org} quote"
      - "let {contact} know the order is on its way"
      - "enter the commitment in the {name} budget sheet"
      - "check that {party} has our current billing address"
      - "tell {colleague} it went through"
  - name: "order"
    purpose: "Place the order with the vendor and confirm its reference and delivery."
    stage: "active"
    outside: true
    sources: ["hubspot", "fireflies"]
    states: ["purchase_order_number", "purchase_delivery_date"]
    titles:
      - "{Company} order with {party} for {thing}"
      - "Placing the {name} order with {party}"
      - "{Name} purchase: order details for {contact}"
      - "Confirming our {org} order for {thing}"
      - "Order and invoicing for {thing} ({party})"
      - "{Party}: please proceed with the {name} order"
    open:
      - "We're ready to go ahead with the purchase for {thing}."
      - "Our {name} purchase has cleared finance, so this is now a firm order."
      - "Thanks for waiting while the purchase for {thing} made its way around our building."
      - "You can treat the {name} purchase as confirmed."
      - "We'd like to settle the last details of our purchase for {thing}."
      - "The procurement paperwork for {thing} is finally done on our side."
      - "As promised, we're placing the purchase for {thing} with you."
    points:
      - "The order follows your quote exactly, so please tell us if anything on it looks different."
      - "We can't accept substitutes unless we've agreed to them first."
      - "The invoice should go to accounts payable, since our own team can't process it."
      - "A short written acknowledgment is all we need for now."
      - "{Colleague} will be checking everything on our side."
      - "(equipment) Please have the driver call ahead, as our entrance is easy to miss."
      - "(system) Please add the order to our existing account and don't open a new one."
      - "If anything looks like slipping, we'd much rather hear early."
      - "We'd appreciate any instructions in advance, so that we can get {thing} ready."
    exchanges:
      - ["Is the billing address the same as last time?", "Yes, there's no change. It's printed at the top of the order if you want to check it against your records."]
      - ["Who should we name as the recipient?", "Me, with {colleague} as the backup.", "Got it."]
      - ["Do you need anything signed by us?", "Just the acknowledgment. A scan is fine."]
      - ["Can we invoice right away?", "Once we have everything, please. Finance won't look at it before then.", "Understood."]
      - ["Is there anything else you'd like to add while we're at it?", "Not this time, thanks. Anything more would need a new approval on our side."]
      - ["(equipment) Will someone be there to sign for it?", "Yes, any time in office hours."]
      - ["(system) Will anyone mind a brief restart when we switch it on?", "Not if we can warn them. Check with me first."]
    objections:
      - ["Our own order form has to be filled in as well.", "It asks for everything that's already on ours.", "I know. I'll fill it in and you can just sign."]
      - ["Our records show a different contact for {company}.", "That person left a while ago. Please put me down instead.", "Thanks, I'll update the account today."]
    next:
      - "send you the signed order [today|by {day}]"
      - "give you the address for accounts payable"
      - "forward your acknowledgment to finance"
      - "send you a phone number for {colleague}"
      - "check in with you closer to the time"
      - "write again once we have {thing} ready"
  - name: "follow_up"
    purpose: "Report on the state of the open order."
    stage: "active"
    chance: 0.3
    sources: ["hubspot", "jira", "linear"]
    revises: ["purchase_delivery_date"]
    titles:
      - "Status of the {org} order for {thing}"
      - "Checked with {party} on the {name} order"
      - "{Name} order: word from {contact}"
      - "Where the {org} {name} purchase stands"
      - "Timing of the {name} order from {party}"
      - "Open order with {party}: {name}"
    open:
      - "We checked in with {contact} about {event}."
      - "A few people have asked what's happening with {event}."
      - "{Event} is in the waiting stage."
      - "We got a status on {event} on {day}."
      - "Finance is going through its open orders and asked about {event}."
      - "A short note on the timing of {event}."
      - "It took {few} calls, but we have an update on {event}."
    points:
      - "{Party} has the order in its system, with the right details."
      - "Their status page only says \"processing\", so we asked directly."
      - "Nothing more is needed from our side."
      - "We haven't been invoiced, and shouldn't be yet."
      - "{Contact} is [the best source|more reliable than the automatic emails] on timing."
      - "Until the order comes, work with {thing} goes on as it does now."
      - "{Colleague} is keeping an eye on the order in the meantime."
      - "One person chasing {party} is enough."
    exchanges:
      - ["Did you hear from someone at {party}, or is this from their status page?", "From {contact} on the phone, and then again in writing, so I'm treating it as reliable."]
      - ["Would it help if {boss} called them?", "I'd save that for when we need it."]
      - ["Can I start planning work around the delivery?", "Yes, but leave a little room after it, since we have to check everything before it's used."]
      - ["Have we paid anything yet?", "No, nothing. They invoice once we have the whole order, and finance pays after we confirm it."]
      - ["Is it still the full order?", "Yes, I had them read it back to me."]
      - ["Will you tell us when the order arrives?", "Yes, I'll send a note the same day, once it has been checked against what we ordered."]
    objections:
      - ["We shouldn't have to call {party} to find these things out.", "I said as much, nicely. {Contact} is going to write every {day}.", "We'll see."]
      - ["I don't like having people lined up for something we don't have yet.", "Nobody is sitting idle. It's only a calendar hold.", "Fine, leave it in."]
    next:
      - "call {contact} again on {day}"
      - "put the date in the team calendar"
      - "tell finance the {org} order is still open"
      - "keep {colleague} posted"
      - "save the confirmation from {party} with the order"
      - "let the people who use {thing} know where it stands"
  - name: "handover"
    purpose: "Close the buying work and arrange who receives and checks the order."
    stage: "done"
    chance: 0.9
    sources: ["confluence", "google_drive", "jira", "linear"]
    titles:
      - "Wrapping up the {org} purchase for {thing}"
      - "Getting {thing} ready for the {org} order"
      - "{Name} order from {party}: who checks what"
      - "Paperwork filed for the {org} {name} purchase"
      - "Receiving the {org} order for {thing}"
      - "Handover notes: {name} purchase, {party}"
    open:
      - "The buying part of {event} is done."
      - "{Party} has acknowledged the order, so we're closing out {event}."
      - "The next steps in {event} are to take delivery and pay."
      - "The paperwork for {event} is filed, and in one place for once."
      - "We're handing {event} over to the people who'll use the result."
      - "A few loose ends from {event} need owners."
      - "In case someone else is around when the order turns up, this is where {event} stands."
    points:
      - "Whoever takes delivery should check it against the order before confirming anything."
      - "Finance pays {party} only after we mark the order as received."
      - "The request, quote and approval are together in the {name} folder."
      - "{Colleague} has offered to try everything out first."
      - "Anything wrong or missing goes to {contact} the same day."
      - "(equipment) We've cleared a space for the delivery, and would like that space to stay clear."
      - "(equipment) The packaging should be kept until we know everything works."
      - "(system) Any license details belong in the password manager."
      - "(system) We'll note the current settings for {thing} before anything is switched on."
      - "The instructions for {thing} will need a paragraph added."
    exchanges:
      - ["What if the order comes while you're out?", "{Colleague} has a copy of the order and knows what to check before confirming anything."]
      - ["Does it go on the asset list?", "Yes. I've started the entry and will finish it when we have the details."]
      - ["What do I do if the invoice comes to me?", "Forward it to accounts payable and copy me. They'll match it to the order, so you don't need to check it."]
      - ["Would you order from {party} again?", "So far, yes. Ask me once it's here."]
      - ["Will people need to be shown anything?", "Not much. I'll go around and show whoever wants it."]
      - ["How will we know it was worth it?", "I'll ask the people who use {thing} once they've had it for a while, and add what they say to the file."]
    objections:
      - ["It feels early to close this when nothing has arrived.", "The order stays open with finance. I'm only closing the buying work.", "As long as someone's watching it."]
      - ["The last thing we bought sat unused for ages.", "That's why {colleague} has time booked to put this one to work.", "Good. I'll be asking."]
    next:
      - "start the entry on the asset list"
      - "show {colleague} what to check against the order"
      - "set a reminder to confirm receipt with finance"
      - "add a paragraph to the {name} instructions"
      - "send {contact} a thank-you"
      - "put the contact details for {party} in the folder"

talk:
  - ["How many quotes does finance want?", "More than one, or a good sentence on why there's only one."]
  - ["Can I approve my own request?", "No, it always has to be someone other than the person asking, however small the amount."]
  - ["Where do I find the request form?", "On the finance page. Download a fresh copy each time, because old versions get sent back."]
  - ["Could we split an order to stay under the card limit?", "No. Finance adds up orders to the same supplier, and treats a split one as a single purchase."]
  - ["Who keeps track of what we've bought for {thing}?", "{Colleague} has a sheet. It's better than the official list."]
  - ["What if a supplier says their bank details changed?", "Call them on the number we already have. Never the one in the message."]
  - ["Why do invoices get stuck?", "Nearly always because nobody marked the order as received, so finance has nothing to match the invoice to."]
  - ["Is it worth asking a vendor for a better offer?", "Always. Even when the price won't move, there's often some room in the terms."]
  - ["Does unspent budget carry over?", "No, it lapses at year end, and an order counts against the year in which we receive it."]
  - ["Do we have an account manager at {party}?", "{Contact}. Better by phone than by email."]
  - ["(equipment) Do we ever buy used?", "From a dealer we know, sometimes. Never from an auction, not since the chairs."]
  - ["(system) Whose name do licenses go under?", "The team's shared address. We lost one when its owner left."]
  - ["What counts as placing an order?", "Only the document from finance. Saying \"sounds good\" on a call doesn't, so try not to say it."]
outside_talk:
  - ["Who handles payment on your side?", "Accounts payable. They're quick when the invoice matches the order and silent when it doesn't."]
  - ["Do you pay by card or by transfer?", "Transfer, for anything of this size."]
  - ["Do you need a tax form from us?", "I think we have one. If it's out of date, finance will let you know."]
  - ["Can we take instructions from anyone on your team?", "Questions, yes. Changes to an order have to come from me, in writing."]
  - ["Would you like to be on our mailing list?", "Product notices only, please."]
  - ["Do you expect to need more for {thing} this year?", "I don't know yet, so please don't plan on it. I'll get in touch if something comes up."]
  - ["What's the best time to reach you?", "Around {time}, most days. {Day} tends to be all meetings."]
  - ["Is an electronic invoice all right?", "Preferred. One invoice per order, please."]
  - ["Who looks after {thing} day to day?", "{Colleague}, who will ask better technical questions than I do."]
  - ["How do we update our company details with you?", "Write to finance. They'll phone you back to confirm, so don't be offended."]
  - ["Do you want printed manuals?", "A link is fine, thanks. We'll keep it with our own instructions, where people will look for it."]
  - ["Could we visit and show you the rest of our range?", "Maybe later in the year. Let's get this one done first."]
  - ["How has our service been so far?", "Good. Your quotes could be easier to read, since you ask."]
  - ["Would you fill in our customer survey?", "If it's short. Send it to me and I'll do it over coffee."]
sections:
  - heading: "[How buying works here|The usual route]"
    sentences:
      - "Every purchase starts with a written request from the team that needs it."
      - "A quote goes with the request, on the supplier's own paper."
      - "Nobody approves their own spending."
      - "Only finance can issue an order to {party}."
      - "Orders aren't split to get under a limit."
      - "Urgent requests follow the same steps, with more walking between desks."
  - heading: "[Choosing a supplier|Quotes]"
    sentences:
      - "We ask more than one supplier where there is more than one."
      - "Each gets the same specification, so the answers can be compared."
      - "Working with {thing} as already set up counts for more than a small saving."
      - "We don't pass one supplier's figures to another."
      - "Any personal connection to {party} is declared to {boss}."
      - "Unsuccessful suppliers get a short, polite note."
  - heading: "[Receiving|When an order comes in]"
    sentences:
      - "What we get is checked against the order itself, whatever the supplier's note says."
      - "(equipment) Damaged packaging is photographed before it's opened."
      - "(system) We confirm from an ordinary user's login that the addition is really there."
      - "Someone who uses {thing} tries it before we call it received."
      - "Shortfalls are reported to {contact} in writing."
      - "A partial order is marked as partial, however nearly complete."
      - "Finance is told the same day."
  - heading: "[Invoices|Payment]"
    sentences:
      - "Invoices go straight to accounts payable."
      - "Finance matches the invoice to the order and to our confirmation of receipt."
      - "Any difference goes back to {party} to explain."
      - "New bank details are confirmed by phone before they're used."
      - "Reminders from a supplier get forwarded, and nobody promises a payment date."
      - "The cost is charged to the team responsible for {thing}."
  - heading: "[Records|What we keep on file]"
    sentences:
      - "The request, quote, approval and order are filed together."
      - "Anything agreed by phone is written down and sent back to {contact}."
      - "Proof of purchase is kept where a colleague could find it."
      - "The asset list shows what belongs with {thing}."
      - "Superseded paperwork is kept and marked as such."
      - "{Colleague} looks over the open orders at each month end."
checklists:
  - heading: "[Before ordering|Purchase checklist]"
    sentences: ["Check that we don't already own one.", "Write down exactly what is needed.", "Confirm that it works with {thing}.", "Get the quote from {party} in writing.", "Ask a second supplier.", "Find the right cost code.", "Get approval in writing.", "Have finance issue the order."]
  - heading: "[On receipt|Closing an order]"
    sentences: ["Compare what came with what was ordered.", "Try it out with {thing}.", "Report anything wrong to {contact}.", "Mark the order as received.", "Update the asset list.", "File the proof of purchase.", "Tell the people who were waiting for it.", "Check that {party} has been paid."]
