name: "potluck"
things: ["taco bar", "dessert", "breakfast", "soup", "noodle", "salad bar"]
counterpart: "colleague"
days: [1, 6]
nouns: ["potluck"]
mentions: ["the {name} potluck", "our {name} potluck", "the upcoming {name} potluck", "the office {name} potluck"]
events:
  - "the {name} potluck that {party} organized in {when}"
  - "the {name} potluck that {party} [announced|was planning] in {when}"
  - "the {name} potluck announced by {party} in {when}"
  - "the {name} potluck [planned|put together] by {party} in {when}"
  - "the {name} potluck that {party} took sign-ups for in {when}"
recaps:
  - "{party} [organized|was planning] the {name} potluck"
  - "sign-ups went around from {party} for the {name} potluck"
attributes:
  potluck_spot:
    label: "serving spot"
    type: "clause"
    cues: ["setting up", "set up", "laid out", "serving"]
    values:
      - "the upstairs break room"
      - "the big training room"
      - "the inner courtyard"
      - "the east kitchenette"
      - "the glass conference room"
      - "the basement lounge"
      - "the old copy room"
      - "the north hallway"
      - "the visitor waiting area"
      - "the empty corner office"
      - "the covered patio"
      - "the west wing alcove"
      - "the boardroom"
      - "the sunroom"
      - "the cafeteria annex"
      - "the quiet room"
      - "the side garden"
      - "the auditorium foyer"
    say:
      - "We're setting up in {value}."
      - "The food will be laid out in {value}."
      - "Serving happens in {value}[, so dishes should go straight there|]."
      - "Tables will be set up in {value}."
      - "We're serving in {value}[, which has the most outlets|, since nobody else wanted it]."
    prompt: ["Where do I take my dish?", "Where are we eating?", "Which room is the food going in?"]
    ask:
      - "Where was the food to be set up for {event}?"
      - "Where were people going to eat at {event}?"
      - "Which spot was chosen for serving at {event}?"
    follow: ["where was the food being set up", "where were people going to eat"]
    indirect: ["where the food was being [set up|laid out]"]
    terse: ["serving spot", "food location"]
    answer: "The food was to be set up in {value}."
  potluck_date:
    label: "potluck date"
    type: "date"
    when: "future"
    cues: ["feast", "eat", "eating", "dishes"]
    say:
      - "We eat on {value}."
      - "The feast is on {value}[, so there's time to practice|]."
      - "Dishes should come in on {value}."
      - "We'll be eating together on {value}."
      - "The day to bring dishes in is {value}."
    prompt: ["What day is it?", "When do I need to cook by?", "When's this happening?"]
    ask:
      - "On what date was {event} going to be held?"
      - "What day were people to bring dishes for {event}?"
      - "Which date was set for {event}?"
    follow: ["on what day were people to bring dishes", "what date was set for the potluck"]
    indirect: ["[when|which day] people were bringing their dishes"]
    terse: ["date", "day picked"]
    answer: "People were to bring their dishes on {value}."
  potluck_drink:
    label: "drink provided"
    type: "clause"
    cues: ["drink", "drinks", "pitchers", "wash it down"]
    values:
      - "hibiscus iced tea"
      - "mint lemonade"
      - "horchata"
      - "mango lassi"
      - "spiced apple cider"
      - "cucumber water"
      - "cold brew coffee"
      - "ginger beer"
      - "watermelon agua fresca"
      - "masala chai"
      - "cranberry punch"
      - "root beer"
      - "peach nectar"
      - "hot chocolate"
      - "blood orange soda"
      - "coconut limeade"
      - "pomegranate spritzer"
      - "roasted barley tea"
    say:
      - "To drink, there will be {value}."
      - "Drinks are [covered|handled], and we're having {value}."
      - "We'll have pitchers of {value}."
      - "There's {value} to wash it down."
      - "The house drink [this time|for the day] is {value}."
    prompt:
      - "What's there to drink?"
      - "Is anyone doing drinks?"
      - "Should I bring something to drink, or is that covered?"
    ask:
      - "What drink was being provided at {event}?"
      - "What was there going to be to drink at {event}?"
      - "What was going in the pitchers at {event}?"
    follow: ["what drink was provided", "what was in the pitchers"]
    indirect: ["what there was to drink"]
    terse: ["drink", "drinks provided"]
    answer: "The drink provided was {value}."
  potluck_kitty:
    label: "supplies kitty"
    type: "quantity"
    unit: "$"
    range: [35, 180, 5]
    cues: ["kitty", "petty cash", "plates"]
    say:
      - "The kitty for plates and napkins is {value}."
      - "We have {value} from petty cash for [supplies|forks and such]."
      - "There's {value} in the kitty for [odds and ends|supplies]."
      - "Petty cash is giving us {value} toward supplies."
      - "We can spend {value} on plates, cups and the like."
    prompt:
      - "Is there any money for supplies?"
      - "How much do we have to spend?"
      - "What's the budget for paper goods?"
    ask:
      - "How much was in the supplies kitty for {event}?"
      - "How much money was there for plates and napkins at {event}?"
      - "What could be spent on supplies for {event}?"
    follow: ["how much was in the kitty", "how much was there for plates and napkins"]
    indirect: ["how much [the kitty held|petty cash there was for supplies]"]
    terse: ["supplies kitty", "kitty amount"]
    answer: "The kitty for supplies was {value}."
beats:
  - name: "signup"
    purpose: "Announce the potluck and ask people to sign up for dishes."
    stage: "open"
    chance: 1
    states: ["potluck_spot", "potluck_date"]
    titles:
      - "{Name} potluck[!|]"
      - "Sign up for the {name} potluck"
      - "Potluck: {name} edition"
      - "Who's cooking? {Name} potluck"
      - "{Name} potluck sign-up sheet"
    open:
      - "The sign-up sheet for {event} is [open|up]."
      - "It's time to dig out the good recipes for {event}."
      - "By popular demand, or at least {colleague}'s, {event} is on."
      - "It's been a while since we all ate together, so we're holding {event}."
      - "[Cooks|Volunteers] and eaters are both needed for {event}."
      - "Here's the plan for {event}."
      - "{Event} is happening, and everyone's invited."
    points:
      - "Store-bought is [completely|perfectly] fine, and nobody will check."
      - "Please write down an actual dish, because \"something\" appeared [all over|up and down] the last sheet."
      - "Anything with nuts, dairy or gluten needs a little card saying so."
      - "We were short on vegetarian options last time."
      - "There's one microwave and no oven, so plan around that."
      - "People who don't cook can sign up for cleanup."
      - "{Colleague} has [already|as usual] claimed the top line of the sheet."
      - "A normal family-size batch is plenty."
    exchanges:
      - ["Does a bag of chips count?", "It does. Not everyone has time to cook, and the chips always go first anyway."]
      - ["Is {colleague} making the same thing as last time?", "I've begged.", "[Good|Keep begging]."]
      - ["Can I just come and eat?", "[Sure|Yes], there's always too much."]
      - ["Is this a competition?", "No, there's no voting and no prize. Bring whatever you like making."]
      - ["How spicy is too spicy?", "If it needs a warning, write the warning.", "[Noted|Understood]."]
      - ["Can I plug in a slow cooker?", "Yes, just not on the same strip as anybody else's."]
      - ["Where's the sheet?", "Pinned in the channel, and there's a paper one by the coffee machine.", "Found it."]
      - ["Would anyone eat my first attempt at something?", "Of course. If it doesn't work out, there will be plenty of other food."]
    objections:
      - - "I take the bus, so hauling a hot dish in isn't really possible."
        - "Bring something cold, or nothing. Honestly."
        - "Cold I can do."
      - - "People on the later schedule only ever get the scrapings."
        - "True. I'll put some aside before we start."
        - "They'll appreciate that."
    next:
      - "pin the sign-up sheet"
      - "ask around about allergies"
      - "borrow a folding table from {colleague}"
      - "[nudge|poke] the teams that haven't signed up"
  - name: "gaps"
    purpose: "Say what is still missing for the potluck and what is provided."
    stage: "active"
    chance: 0.5
    states: ["potluck_drink", "potluck_kitty"]
    titles:
      - "{Name} potluck: what's still missing"
      - "Potluck update ({name})"
      - "Nearly set for the {name} potluck"
      - "{Name} potluck odds and ends"
      - "Last call for {name} dishes"
    open:
      - "The sheet for {event} is filling up[ nicely|, unevenly]."
      - "[A quick|Another] update on {event}."
      - "Nobody is going to go hungry at {event}."
      - "There are still a few gaps for {event}."
      - "Thanks to everyone who has signed up for {event}."
      - "Some housekeeping ahead of {event}."
      - "We're in [good|decent] shape for {event}."
    points:
      - "Several people seem to be making the same thing and may want to talk."
      - "Nobody ever remembers serving spoons, so please remember serving spoons."
      - "A name on the bottom of each dish will help it get home."
      - "Fridge space will be tight, and coolers are welcome."
      - "We could still use something light, if anyone is undecided."
      - "{Boss} has signed up for \"a surprise\"."
      - "Bring a container for leftovers."
      - "We could use [a couple of|some] extra hands for wiping down afterward."
    exchanges:
      - - "Can I change what I signed up for?"
        - "Sure, just cross it out."
        - "Good, because the test batch was [bad|a crime]."
      - ["Does anyone have a big ladle?", "{Colleague} has offered to bring one, along with some serving spoons."]
      - ["What do you still need?", "Anything [vegan|gluten-free].", "On it."]
      - ["Is there somewhere to keep a dish cold until we eat?", "I'm clearing a shelf in the fridge. Put your name on it so that nobody takes it for lunch."]
      - ["I have a call right then, can someone save me a plate?", "I'll hide one for you.", "[Hero|Thank you]."]
      - ["Can I drop mine off early?", "Yes, but put a note on it or it'll be gone by {time}."]
      - ["Are we sharing recipes after?", "If people send them, I'll put them in one doc."]
      - ["Whose casserole dish is still here from last time?", "Nobody has claimed it. I'll put it out with the food and see if anyone recognizes it."]
    objections:
      - - "We threw out a lot of food last time."
        - "I know. I'm bringing spare tubs so it goes home with people."
        - "[Good|That works]."
      - - "The same people always end up at the sink."
        - "Yes, and I'm one of them. I'm going to hand out sponges by name."
        - "Please do."
    next:
      - "pick up napkins and forks"
      - "print the little allergy cards"
      - "clear a shelf for the cold dishes"
      - "find [an extension cord|a second power strip]"
