name: "swap"
things: ["paperback", "jigsaw puzzle", "coat", "vinyl record", "kitchen gadget", "picture frame"]
counterpart: "colleague"
days: [1, 6]
nouns: ["swap"]
mentions: ["the {name} swap", "our {name} swap", "the office {name} swap", "the upcoming {name} swap"]
events:
  - "the {name} swap that {party} organized in {when}"
  - "the {name} swap that {party} [announced|set up] in {when}"
  - "the {name} swap announced by {party} in {when}"
  - "the {name} swap [planned|arranged] by {party} in {when}"
  - "the {name} swap that {party} started in {when}"
recaps:
  - "{party} [organized|set up] the {name} swap"
  - "we had the {name} swap, arranged by {party}"
attributes:
  swap_dropoff:
    label: "drop-off spot"
    type: "clause"
    cues: ["drop-off", "dropped off", "contributions", "collection point"]
    values:
      - "the bench by reception"
      - "the wicker hamper upstairs"
      - "the table under the stairs"
      - "the spare cubicle"
      - "the cart beside the copier"
      - "the bay window ledge"
      - "the crate by the water cooler"
      - "the red bookcase"
      - "the old phone booth"
      - "the trunk in the lobby"
      - "the counter by the mailboxes"
      - "the nook behind the vending machine"
      - "the sofa on the landing"
      - "the cabinet under the bulletin board"
      - "the rack near the side entrance"
      - "the tub next to the fish tank"
      - "the unused standing desk"
      - "the plaid ottoman"
    say:
      - "The drop-off spot is {value}."
      - "Things can be dropped off at {value}."
      - "Contributions go to {value}[, neatly if possible|]."
      - "We're using {value} as the collection point."
      - "Drop-off is at {value}[, any time during the day|]."
    prompt:
      - "Where do I leave things?"
      - "Where should I bring mine?"
      - "Is there somewhere to put stuff in the meantime?"
    ask:
      - "Where was the drop-off spot for {event}?"
      - "Where were people to leave their contributions for {event}?"
      - "What was the collection point for {event}?"
    follow: ["where was the drop-off spot", "what was the collection point"]
    indirect: ["where things had to be dropped off"]
    terse: ["drop-off spot", "collection point"]
    answer: "The drop-off spot was {value}."
  swap_limit:
    label: "limit per person"
    type: "quantity"
    unit: "items"
    range: [3, 16, 1]
    cues: ["limit", "at most", "no more than", "maximum"]
    say:
      - "The limit is {value} each."
      - "Everyone can bring at most {value}."
      - "Please bring no more than {value}[ apiece|]."
      - "There's a maximum of {value} per person."
      - "We've set a limit of {value} each[, for the sake of the tables|]."
    prompt: ["How much can I bring?", "Is there a cap on how much each person brings?", "Can I bring a whole carload?"]
    ask:
      - "What was the limit per person for {event}?"
      - "How many items could each person bring to {event}?"
      - "What was the maximum anyone could bring to {event}?"
    follow: ["what was the limit per person", "what was the maximum each person could bring"]
    indirect: ["how many items each person could bring"]
    terse: ["per-person limit", "item limit"]
    answer: "The limit was {value} per person."
  swap_date:
    label: "swap date"
    type: "date"
    when: "future"
    cues: ["browsing", "swapping", "trading", "rummage"]
    say:
      - "Browsing opens on {value}."
      - "The actual swapping happens on {value}."
      - "Trading day is {value}."
      - "Everyone gets to rummage on {value}[, and not before|]."
      - "We'll lay it all out for browsing on {value}."
    prompt: ["When do we get to pick?", "What day is the swap itself?", "When can I start taking things?"]
    ask:
      - "On what date was {event} going to happen?"
      - "When did browsing open for {event}?"
      - "What was the trading day for {event}?"
    follow: ["when did browsing open", "what day was set for the swap"]
    indirect: ["[when|which day] the swapping was happening"]
    terse: ["date", "trading day"]
    answer: "Trading day was set for {value}."
  swap_leftovers:
    label: "home for leftovers"
    type: "clause"
    cues: ["leftovers", "left over", "unclaimed", "remainder"]
    values:
      - "the church thrift shop"
      - "the family shelter on Maple Road"
      - "the scout troop's yard sale"
      - "the neighborhood free store"
      - "the high school drama club"
      - "the reuse depot"
      - "the Saturday flea market"
      - "the youth hostel"
      - "the foster parents' association"
      - "the campus exchange"
      - "the tenants' union"
      - "the cat rescue's charity shop"
      - "the lending shed"
      - "the grange hall bazaar"
      - "the mutual aid network"
      - "the after-school center"
      - "the historical society's sale"
      - "the immigrant aid office"
    say:
      - "Leftovers go to {value}."
      - "Anything left over will be given to {value}."
      - "Unclaimed things are headed for {value}."
      - "The remainder gets boxed up for {value}."
      - "We've arranged for {value} to take the leftovers."
    prompt:
      - "What happens to whatever nobody wants?"
      - "Where does the rest end up?"
      - "What if mine doesn't get picked?"
    ask:
      - "Where were the leftovers from {event} going?"
      - "Who was to get the unclaimed things from {event}?"
      - "What was the plan for anything left over from {event}?"
    follow: ["where were the leftovers going", "who was getting the unclaimed things"]
    indirect: ["where [the leftovers|anything unclaimed] would go"]
    terse: ["leftovers plan"]
    answer: "The leftovers were going to {value}."
beats:
  - name: "call"
    purpose: "Announce the swap and ask people to bring things in."
    stage: "open"
    chance: 1
    states: ["swap_dropoff", "swap_limit"]
    titles:
      - "{Name} swap"
      - "Bring one, take one: {name} swap"
      - "Clear a shelf for the {name} swap"
      - "Anyone up for a swap? ({name})"
      - "We're collecting for the {name} swap"
    open:
      - "It's time to raid the closets for {event}."
      - "We're now collecting for {event}."
      - "Several of us have things at home that we never use, so we're holding {event}."
      - "Here's how {event} works."
      - "[Good news|Relief] for anyone short of space at home: {event} is on."
      - "{Colleague} is moving, which is how {event} came about."
      - "{Event} is open to everyone at {company}."
    points:
      - "No money changes hands."
      - "Things should be clean and in one piece, the way a friend would want to get them."
      - "It's fine to take without bringing, and the other way around."
      - "A note saying why something is good helps it find a home."
      - "Please check for receipts, photos and anything else tucked inside."
      - "Nothing borrowed, please, least of all from a coworker."
      - "Unwanted gifts are welcome, as long as the giver doesn't work here."
      - "Once it's handed in, there's no getting sentimental."
    exchanges:
      - ["Does it have to be in perfect shape?", "No. Used is fine, [chewed|moldy] is not."]
      - ["Can I take if I don't bring?", "Please do. We usually end up with more things than takers."]
      - ["Would you take a [treadmill|canoe]?", "Sorry, no. We're sticking to the one kind of thing, and it all has to fit on a table."]
      - ["Can I call dibs early?", "Sorry, no. Everyone gets to see it all at the same time, to keep it fair."]
      - ["What if I go home with more than I brought?", "That's what happened to me last time.", "[Great|Oh no]."]
      - ["Can I bring my [mom's|roommate's] stuff?", "Sure, as long as they know and won't want it back."]
      - ["Need help sorting?", "I'd love some.", "Ping me."]
      - ["Is this the same one {colleague} used to run?", "Same idea, fewer spreadsheets."]
    objections:
      - - "Last time the pile sat around for ages."
        - "It won't this time. I'm clearing it all away myself as soon as we finish."
        - "I'll hold you to that."
      - - "The good stuff always goes before most of us see it."
        - "I'm throwing a sheet over it until we start."
        - "[Good|Ha, okay]."
    next: ["put out some boxes", "make a sign", "ask {colleague} about borrowing tables", "bring in my own pile"]
  - name: "preview"
    purpose: "Say how the swap itself will run and what happens to the rest."
    stage: "active"
    chance: 0.5
    states: ["swap_date", "swap_leftovers"]
    titles:
      - "{Name} swap: how it'll run"
      - "The {name} pile is growing"
      - "Sneak peek at the {name} swap"
      - "{Name} swap reminder"
      - "Bring a bag to the {name} swap"
    open:
      - "The pile for {event} is [growing|getting impressive]."
      - "People have been generous with {event}."
      - "A few notes on how {event} will run."
      - "We've started sorting for {event}."
      - "There's some [really|surprisingly] good stuff coming to {event}."
      - "Last call for things to go into {event}."
      - "{Event} now has more in it than we planned for."
    points:
      - "Please bring a bag for whatever you take home."
      - "Everyone picks one thing first, and after that it's open season."
      - "If two people want the same thing, they flip a coin."
      - "We have duplicates of one item, which says something about all of us."
      - "Someone has been peeking, and we know it's {colleague}."
      - "Late additions are fine on the day."
      - "People who work from home can pick from photos."
      - "One thing came in with the gift tag still on, and we've tactfully removed it."
    exchanges:
      - ["Has anything good come in so far?", "Quite a lot, and some of it looks new. I'm keeping it covered so that everyone gets the same chance."]
      - ["Can you hold something for me?", "Sorry, no holds. If you can't be there, someone else can pick for you."]
      - ["Can I take one of mine back?", "Of course, as long as it's before we start. Come by and I'll help you find it."]
      - ["Do you get first pick?", "No, I go last, since I've already seen everything."]
      - ["What if I can't make it?", "Send {colleague} with a wish list."]
      - ["Did anyone notice what I brought?", "Nobody knows who brought what, unless you left a note on it."]
      - ["Need a hand carrying things?", "Yes please, around {time} if you're free.", "I'll be there."]
      - ["Can we do another with different stuff?", "Sure, if you run it.", "Hm."]
    objections:
      - - "Some of what came in is honestly just trash."
        - "I've pulled the worst of it already."
        - "[Thanks|Okay, good]."
      - ["The pile is starting to get in people's way.", "Sorry. I'll stack it properly today.", "Appreciated."]
    next:
      - "sort everything into rough piles"
      - "take photos for the remote folks"
      - "bring spare bags"
      - "drive the rest over afterward"
