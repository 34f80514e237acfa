name: "cleanout"
things:
  - "kitchen fridge"
  - "supply closet"
  - "coat room"
  - "lost-and-found bin"
  - "snack cabinet"
  - "hallway locker bank"
counterpart: "colleague"
days: [1, 6]
nouns: ["clean-out"]
mentions:
  - "the {name} clean-out"
  - "the clean-out of {thing}"
  - "the big {name} clean-out"
  - "the overdue clean-out of {thing}"
events:
  - "the {name} clean-out that {party} organized in {when}"
  - "the clean-out of {thing} that {party} announced in {when}"
  - "the clean-out of {thing} announced by {party} in {when}"
  - "the clean-out of {thing} [planned|called] by {party} in {when}"
  - "the clean-out of {thing} that {party} arranged in {when}"
recaps:
  - "{party} [organized|called] a clean-out of {thing}"
  - "there was a clean-out of {thing}, announced by {party}"
attributes:
  cleanout_marker:
    label: "keep marker"
    type: "clause"
    cues: ["marked", "mark", "tag", "tagged", "spared"]
    values:
      - "a green dot sticker"
      - "blue painter's tape"
      - "a pink sticky note"
      - "a gold star"
      - "a red rubber band"
      - "a wooden clothespin"
      - "a yellow ribbon"
      - "an orange zip tie"
      - "a purple pipe cleaner"
      - "a smiley face stamp"
      - "a silver binder clip"
      - "a loop of garden twine"
      - "a paper luggage label"
      - "polka dot washi tape"
      - "a googly eye"
      - "a dinosaur decal"
      - "a white twist tie"
      - "a neon index card"
    say:
      - "Anything marked with {value} stays."
      - "To keep something, tag it with {value}."
      - "Only things tagged with {value} will be spared."
      - "The way to save an item is to mark it with {value}."
      - "Anything worth keeping needs to be marked with {value}[, no exceptions|, from the supply by the door]."
    prompt:
      - "How do I stop my stuff from being tossed?"
      - "How will you know what to keep?"
      - "What do I put on things I want?"
    ask:
      - "How were people to mark what they wanted to keep in {event}?"
      - "What did an item have to be tagged with to survive {event}?"
      - "What marker got things spared in {event}?"
    follow: ["how were people to mark what they wanted to keep", "what tag got an item spared"]
    indirect: ["how people had to mark what they were keeping", "what tag saved an item"]
    terse: ["way to mark things to keep", "keep marker"]
    answer: "Things to keep had to be marked with {value}."
  cleanout_date:
    label: "clean-out date"
    type: "date"
    when: "future"
    cues: ["emptied", "purge", "tossed", "trash bags"]
    say:
      - "Everything gets emptied on {value}."
      - "The purge is on {value}."
      - "Whatever is unclaimed on {value} gets tossed."
      - "The trash bags come out on {value}."
      - "It all gets emptied [out |]on {value}, [ready or not|with no appeals]."
    prompt: ["When's this happening?", "How long do I have?", "What day do I need to rescue things by?"]
    ask:
      - "On what date was {event} going to happen?"
      - "What day was set for {event}?"
      - "When were unclaimed things to be tossed in {event}?"
    follow: ["what day was set for the clean-out", "when were unclaimed things to be tossed"]
    indirect: ["when unclaimed things were getting tossed", "which day it was set for"]
    terse: ["date", "purge day"]
    answer: "Unclaimed things were to be tossed on {value}."
  cleanout_find:
    label: "oddest find"
    type: "clause"
    cues: ["oddest", "strangest", "weirdest", "unearthed"]
    values:
      - "a single chopstick in a velvet case"
      - "a ceramic garden gnome"
      - "a trombone mouthpiece"
      - "a snorkel"
      - "a framed picture of a goat"
      - "a lava lamp"
      - "a bag of aquarium gravel"
      - "a rubber chicken"
      - "an unopened wedding invitation"
      - "a tiny disco ball"
      - "a wizard hat"
      - "a pair of maracas"
      - "a cassette of whale songs"
      - "a plastic lobster"
      - "a brass doorknob"
      - "a snow globe from Reno"
      - "a wind-up penguin"
      - "a jar of marbles"
    say:
      - "The oddest find so far is {value}."
      - "A first look has unearthed {value}."
      - "The strangest thing in there [so far|by a distance] is {value}."
      - "Weirdest discovery to date goes to {value}[, wedged at the very back|]."
      - "Somehow we have unearthed {value}, and nobody is owning up."
    prompt: ["Found anything good?", "What's the weirdest thing in there?", "Any treasure so far?"]
    ask:
      - "What was the oddest find in {event}?"
      - "What strange thing was unearthed ahead of {event}?"
      - "What was the weirdest item to turn up in {event}?"
    follow: ["what was the oddest find", "what strange thing was unearthed"]
    indirect: ["what the [strangest|weirdest] find was", "what odd thing got unearthed"]
    terse: ["[oddest|weirdest] find"]
    answer: "The oddest find was {value}."
  cleanout_length:
    label: "expected length"
    type: "quantity"
    unit: "minutes"
    range: [20, 110, 5]
    cues: ["scrubbing", "sorting", "volunteers", "elbow grease"]
    say:
      - "Volunteers are needed for about {value}."
      - "The sorting and scrubbing should take {value}."
      - "We're figuring on {value} of elbow grease."
      - "Volunteers should set aside {value}[, gloves provided|]."
      - "It looks like {value} of sorting[, if nobody gets nostalgic|]."
    prompt: ["How long will it take?", "If I help, how much time am I giving up?", "Is this a quick job?"]
    ask:
      - "How long was {event} expected to take?"
      - "How much time were volunteers asked to set aside for {event}?"
      - "How many minutes of sorting were planned for {event}?"
    follow: ["how long were volunteers needed for", "how long was the sorting expected to take"]
    indirect: ["how long volunteers were needed", "how long the sorting was meant to take"]
    terse: ["expected length", "volunteer time needed"]
    answer: "Volunteers were needed for {value}."
beats:
  - name: "warning"
    purpose: "Warn people of the clean-out and say how to save their things."
    stage: "open"
    chance: 1
    states: ["cleanout_marker", "cleanout_date"]
    titles:
      - "{Name} clean-out"
      - "We need to talk about {thing}"
      - "Claim your things: {name}"
      - "Fair warning about {thing}"
      - "[Heads up|Notice]: {name} clean-out"
    open:
      - "This is fair warning of {event}."
      - "Things have reached the point where {event} can't wait."
      - "Nobody else volunteered, so here are the terms of {event}."
      - "Anyone who has been near it lately will understand the need for {event}."
      - "[Please|Kindly] read this before {event}, and not after."
      - "Please take a minute to check for anything of yours before {event}."
      - "{Event} is coming[, and it will be thorough|]."
    points:
      - "Some of what's in there belongs to people who no longer work at {company}."
      - "It's too full for anyone to find anything, so everything is coming out."
      - "Containers get no special treatment, however nice they are."
      - "Nobody is in trouble, and no questions will be asked."
      - "Anyone who is away can have a friend claim things for them."
      - "Moving things to a different shelf does not count as taking them home."
      - "Whatever can be recycled will be."
      - "{Colleague} tried to get one thing out [yesterday|on {day}] and caused a small avalanche."
    exchanges:
      - ["Is it really that bad?", "It is. I tried to put something in there on {day} and there was no room at all."]
      - ["What if I can't remember what's mine?", "Come and have a look before the day. Most people recognize their things when they see them."]
      - ["Is the [blue|striped] bag yours?", "I thought it was yours.", "Uh-oh."]
      - ["Can I have anything that isn't claimed?", "At your own risk.", "[Deal|Accepted]."]
      - ["Isn't this the cleaners' job?", "They won't throw out people's things, and I can't blame them."]
      - ["Want a hand?", "Yes please. It goes much faster with one person sorting and another holding the bag.", "Okay, count me in."]
      - ["When was it last done?", "Nobody I asked had started here yet."]
      - - "I'm out that week, can you rescue mine?"
        - "Send me a description."
        - "It's grayish."
        - "That doesn't narrow it down."
    objections:
      - - "Last time somebody threw out my good [thermos|lunch box]."
        - "I'm sorry. That's why you're getting a warning this time."
        - "Okay, I'll go and check today."
      - - "Not everyone reads these messages."
        - "There'll be a sign on it too, in large letters."
        - "[Okay|That should do it]."
    next:
      - "tape a sign to {thing}"
      - "get gloves and wipes"
      - "tell the people who are out this week"
      - "ask {colleague} to help"
  - name: "lastcall"
    purpose: "Give a last warning and report on a first look inside."
    stage: "active"
    chance: 0.5
    states: ["cleanout_find", "cleanout_length"]
    titles:
      - "Last call: {name}"
      - "{Name} clean-out, final warning"
      - "A first look inside {thing}"
      - "Is this yours? ({name})"
      - "{Name} clean-out needs hands"
    open:
      - "This is the last call before {event}."
      - "We did some scouting ahead of {event}."
      - "Very little has been claimed ahead of {event}, which is [brave|bold]."
      - "A field report, ahead of {event}."
      - "{Event} is still on, despite some lobbying."
      - "There's still time to rescue things before {event}."
      - "Having had a good look, we stand by {event}."
    points:
      - "It goes back a lot farther than it appears to."
      - "Thanks to those who have already taken things home."
      - "At least one person has claimed things that are clearly not theirs."
      - "Photos of the better mysteries are going up in the channel."
      - "Something has leaked at the bottom, so the whole thing needs wiping down."
      - "{Colleague} and {boss} have both offered to help, and we could use one or two more."
      - "Old clothes are a good idea for anyone joining in."
      - "Once it's clean, we'd like to keep it that way at least until the photos are taken."
    exchanges:
      - ["Can I get an extension?", "Not for the whole thing, but tell me what's yours and I'll keep it at my desk for a few days."]
      - ["What happens to anything that looks valuable?", "That goes to the front desk instead of the trash, so the owner has another chance."]
      - ["Has anyone seen a [gray|dented] water bottle?", "I've seen a whole family of them. Come and pick one."]
      - ["Do volunteers get anything?", "My respect.", "Anything else?", "No."]
      - ["Should I be worried?", "Only if you have something in there and haven't been to look yet."]
      - ["Can we get before and after pictures?", "The before is taken. It's [upsetting|hard to look at]."]
      - ["Do you need more bags?", "If you have the thick kind, [yes please|I'd love some]."]
      - ["Could we just seal it up and walk away?", "Tempting, but people do need the space, and it won't get any better by waiting."]
    objections:
      - - "Posting photos of people's stuff seems a little mean."
        - "Only things with no name on them, and nothing personal."
        - "[All right|Okay, then]."
      - ["It'll be just as bad again by next quarter.", "Probably. I'd like to enjoy it in between.", "Can't argue."]
    next:
      - "post photos of the unclaimed things"
      - "borrow the big recycling cart"
      - "do a last walk-around asking whose is what"
      - "wipe everything down afterward"
