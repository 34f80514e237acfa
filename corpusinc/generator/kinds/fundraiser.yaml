name: "fundraiser"
things: ["bake sale", "fun run", "silent auction", "karaoke night", "raffle", "car wash"]
counterpart: "colleague"
days: [1, 6]
nouns: ["fundraiser"]
mentions:
  - "the {name} fundraiser"
  - "our {name} fundraiser"
  - "this {name} fundraiser"
  - "the upcoming {name} fundraiser"
events:
  - "the {name} fundraiser that {party} organized in {when}"
  - "the {name} fundraiser that {party} [launched|announced] in {when}"
  - "the {name} fundraiser announced by {party} in {when}"
  - "the {name} fundraiser [planned|started] by {party} in {when}"
  - "the {name} fundraiser that {party} was [planning|putting together] in {when}"
recaps:
  - "{party} [organized|announced] the {name} fundraiser"
  - "we had the {name} fundraiser, led by {party}"
attributes:
  fundraiser_charity:
    label: "beneficiary"
    type: "clause"
    cues: ["proceeds", "benefit", "benefits", "raising money"]
    values:
      - "the county animal shelter"
      - "the neighborhood food pantry"
      - "a youth orchestra"
      - "an adult literacy project"
      - "the river cleanup trust"
      - "a guide dog school"
      - "the volunteer fire company"
      - "a refugee welcome center"
      - "the middle school robotics team"
      - "a wildlife rescue"
      - "the community garden"
      - "a diaper bank"
      - "a veterans' housing charity"
      - "the playground rebuilding fund"
      - "a summer camp scholarship"
      - "an urban tree planting group"
      - "the senior meals service"
      - "a wheelchair basketball team"
    say:
      - "[All proceeds|Proceeds] go to {value}."
      - "We're raising money for {value}."
      - "This one benefits {value}."
      - "Every dollar [collected |]will benefit {value}."
      - "The whole thing benefits {value}[, which won the staff vote|]."
    prompt: ["Who are we raising money for?", "Where does the money go?", "What's the cause[ this time|]?"]
    ask:
      - "Who was {event} raising money for?"
      - "Where were the proceeds of {event} going?"
      - "Which cause was going to benefit from {event}?"
    follow: ["where were the proceeds going", "which cause was going to benefit"]
    indirect: ["where the proceeds were going", "who it was raising money for"]
    terse: ["beneficiary", "charity"]
    answer: "The proceeds were for {value}."
  fundraiser_goal:
    label: "fundraising goal"
    type: "quantity"
    unit: "$"
    range: [400, 5000, 50]
    cues: ["goal", "hoping to raise", "aiming", "thermometer"]
    say:
      - "The goal is {value}."
      - "We're hoping to raise {value}."
      - "We're aiming for {value}[ in donations|, all told]."
      - "The goal on the paper thermometer is {value}."
      - "Our goal is {value}, which [feels doable|is a bit of a stretch]."
    prompt: ["How much are we trying to raise?", "Is there a target?", "What number are we shooting for?"]
    ask:
      - "What was the goal for {event}?"
      - "How much was {event} hoping to raise?"
      - "What total was {event} aiming for?"
    follow: ["what was the fundraising goal", "how much was the fundraiser meant to raise"]
    indirect: ["how much they were hoping to raise"]
    terse: ["[fundraising |]goal", "target amount"]
    answer: "The fundraising goal was {value}."
  fundraiser_dare:
    label: "organizer's dare"
    type: "clause"
    cues: ["dare", "dared", "pledged", "sworn"]
    values:
      - "wear a banana costume to work"
      - "take a pie in the face"
      - "sit in a dunk tank"
      - "get a purple mohawk"
      - "jump into a cold lake"
      - "eat a raw habanero"
      - "tap dance in the lobby"
      - "dress as a pirate for a day"
      - "give a kazoo recital"
      - "commute by unicycle"
      - "speak only in rhyme for a day"
      - "attend meetings in a wedding dress"
      - "yodel over the intercom"
      - "be duct-taped to a wall"
      - "wear a powdered wig all week"
      - "perform a mime routine"
      - "wash every car in the lot"
      - "juggle in clown makeup"
    say:
      - "If we hit the target, the organizer has pledged to {value}."
      - "The dare for reaching the total is that the organizer will {value}."
      - "The organizer has been dared to {value} if we get there."
      - "Should we make our number, yours truly has sworn to {value}."
      - "There's a dare riding on the total, and it's to {value}."
    prompt: ["What happens if we hit the target?", "Is it true there's a dare?", "What did you get talked into?"]
    ask:
      - "What was the dare attached to {event}?"
      - "What had the organizer pledged to do if {event} hit its target?"
      - "What dare was riding on the total for {event}?"
    follow: ["what was the dare", "what had the organizer pledged to do"]
    indirect: ["what the organizer [pledged|was dared] to do"]
    terse: ["organizer's dare"]
    answer: "The organizer's dare was to {value}."
  fundraiser_treasurer:
    label: "treasurer"
    type: "person"
    cues: ["treasurer", "cash box", "donations"]
    say:
      - "{Value} is our treasurer[ for this|]."
      - "The cash box lives with {value}."
      - "Donations go to {value}, who is keeping the tally."
      - "{Value} has agreed to look after the cash box."
      - "{Value} is [collecting|counting] the donations."
    prompt: ["Who do I give money to?", "Who's holding the cash?", "Who's collecting the money?"]
    ask:
      - "Who was the treasurer for {event}?"
      - "Who looked after the cash box for {event}?"
      - "Who was collecting donations for {event}?"
    follow: ["who was the treasurer", "who had the cash box"]
    indirect: ["who [had the cash box|was acting as treasurer]"]
    terse: ["treasurer"]
    answer: "The treasurer was {value}."
beats:
  - name: "appeal"
    purpose: "Announce the fundraiser and ask for volunteers."
    stage: "open"
    chance: 1
    states: ["fundraiser_charity", "fundraiser_goal"]
    titles:
      - "{Name} fundraiser"
      - "Help with the {name} fundraiser?"
      - "We're doing a fundraiser: {name}"
      - "Volunteers wanted for {thing}"
      - "{Name} for a good cause"
    open:
      - "{Event} is [officially|finally] going ahead."
      - "A few of us have been plotting {event}."
      - "Here comes a [shameless|brief] plug for {event}."
      - "Volunteers are wanted for {event}."
      - "{Boss} has given us the nod for {event}."
      - "What started as a lunch conversation is now {event}."
      - "We'd love a good turnout for {event}."
    points:
      - "Giving is optional, and nobody will see who gave what."
      - "Small amounts are welcome, including whatever is in the car's cup holder."
      - "We need people for setup, posters and tidying afterward."
      - "{Colleague} is making the poster and has been asked to go easy on the fonts."
      - "Friends and family can join in."
      - "Anything we need for the day is being borrowed or donated."
      - "Cards work too, since nobody carries cash."
      - "Helping for even part of it makes a difference."
    exchanges:
      - ["Can I just give and not take part?", "[Absolutely|Of course]. Giving and taking part are separate, and either one helps."]
      - ["Do you need more volunteers?", "Yes, mostly for setting up. I'll add you to the list and send the details nearer the day."]
      - ["Can I share this outside {company}?", "Please do. The more [aunts|grandparents] the better."]
      - ["Will I get a receipt?", "If you give online, you get one by email. For cash we can write one out if you ask."]
      - ["Is {boss} taking part?", "{Boss} doesn't know it yet, but yes.", "Excellent."]
      - ["Can remote people join in?", "There's a link for giving, and I'll post photos.", "[Great|Nice]."]
      - ["Could my kids help?", "Sure. People find it much harder to say no to kids."]
      - ["Did we do this last year?", "We talked about it but never got it organized, so this is the first one."]
    objections:
      - - "It feels like we get asked for money a lot."
        - "I hear you. Skip this one, really, nobody's keeping track."
        - "[Okay|Thanks for saying so]."
      - - "I'd rather managers didn't go around asking their own teams."
        - "Agreed. I'll tell them to leave it to the posters."
        - "Good."
    next:
      - "put posters up by the [elevators|coffee machine]"
      - "start a volunteer list"
      - "set up the giving link"
      - "ask {colleague} what we can borrow"
  - name: "push"
    purpose: "Give an update on the fundraiser and ask for a last push."
    stage: "active"
    chance: 0.5
    states: ["fundraiser_dare", "fundraiser_treasurer"]
    titles:
      - "{Name} fundraiser update"
      - "One more push for {thing}"
      - "{Name} fundraiser: [thank you so far|how to give]"
      - "News from the {name} fundraiser"
      - "Where the {name} fundraiser stands"
    open:
      - "[Thanks|Thank you] to everyone who has already chipped in for {event}."
      - "There have been developments with {event}."
      - "Here's where things stand with {event}."
      - "Word about {event} is getting around."
      - "[One|Just one] more plug for {event}."
      - "{Event} is picking up speed."
      - "People keep stopping by with questions about {event}, so here are some answers."
    points:
      - "Someone left an envelope of quarters with no name on it, and we're grateful."
      - "The volunteer list is nearly full, apart from cleanup."
      - "The link on the first poster had a typo, and the new posters are right."
      - "{Colleague}'s [mother|neighbor] has given and doesn't even work here."
      - "Please don't leave cash on anybody's keyboard."
      - "We'll share the total once everything is counted."
      - "People from nearly every department have joined in."
      - "There will be photos, and anyone can ask to be left out of them."
    exchanges:
      - ["Is it too late to give?", "[Never|Not even close]."]
      - ["Are we close?", "We're getting there. I'll post a proper total once everything has been counted."]
      - ["Will there be pictures?", "Sadly, yes.", "Doubling my donation."]
      - ["Do you take checks?", "We do. Make it out to the charity itself, not to {company} or to me."]
      - ["Can I give anonymously?", "Yes, just leave the name blank.", "[Thanks|Perfect]."]
      - ["Can people still share the link outside work?", "Yes, please do. It stays open until everything has been counted."]
      - ["Which team is ahead?", "I'm not tracking it by team, since I don't want anyone to feel pushed into giving."]
      - ["Still need anyone for cleanup?", "Desperately.", "Put me down."]
    objections:
      - - "I don't love having cash sitting around the office."
        - "It's locked up every night, and it gets counted twice."
        - "That's fine, then."
      - ["All these reminders are a bit much for people who can't spare anything.", "You're right, and nobody should feel that they have to give. This is the last one.", "Thank you."]
    next:
      - "send the volunteers their jobs"
      - "get a roll of small bills for change"
      - "write the thank-you note"
      - "post the total once it's counted"
