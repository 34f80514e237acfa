name: "club"
things: ["book club", "board game group", "film society", "knitting circle", "sketching group", "podcast club"]
counterpart: "colleague"
days: [1, 6]
nouns: ["meetup"]
mentions: ["the {name} meetup", "the next {name} meetup", "the meetup of {thing}", "our {name} meetup"]
events:
  - "the {name} meetup that {party} organized in {when}"
  - "the {name} meetup that {party} [announced|set up] in {when}"
  - "the meetup that {party} planned for {thing} in {when}"
  - "the meetup for {thing} announced by {party} in {when}"
  - "the {name} meetup that {party} [put together|arranged] in {when}"
recaps:
  - "{party} [organized|set up] a meetup for {thing}"
  - "{thing} had a meetup planned by {party}"
attributes:
  club_venue:
    label: "venue"
    type: "clause"
    cues: ["venue", "gathering", "hosted", "reserved"]
    values:
      - "the public library annex"
      - "the bagel shop on Elm Street"
      - "the tea house by the river"
      - "the rooftop terrace"
      - "the old boathouse"
      - "the community center lounge"
      - "the Greek diner"
      - "the cider taproom"
      - "the museum cafe"
      - "the park pavilion"
      - "the hotel atrium"
      - "the food hall mezzanine"
      - "the bakery on Linden Avenue"
      - "the Irish pub"
      - "the juice bar downtown"
      - "the college student union"
      - "the gelato parlor"
      - "the arts co-op loft"
    say:
      - "The venue [this time|for this one] is {value}."
      - "We're gathering at {value}."
      - "[This one|The group] is being hosted at {value}."
      - "A [table|corner] is reserved for us at {value}."
      - "For a venue we [went with|settled on] {value}[, mostly because they answered the phone|]."
    prompt: ["Where are we meeting?", "[So|And] where is it this time?", "Do we have a place [yet|lined up]?"]
    ask:
      - "Where was {event} [going to be|to be held]?"
      - "What was the venue for {event}?"
      - "Which place was [picked|reserved] for {event}?"
    follow: ["what was the venue", "where was the meetup being hosted"]
    indirect: ["where it was being [hosted|held]", "which venue they picked"]
    terse: ["venue", "location"]
    answer: "The venue was {value}."
  club_date:
    label: "meetup date"
    type: "date"
    when: "future"
    cues: ["meet", "meets", "get together", "calendar"]
    say:
      - "We [next |]meet on {value}."
      - "The group meets on {value}[, after work|]."
      - "We'll get together on {value}[, whoever can make it|]."
      - "The meetup is on the calendar for {value}."
      - "The poll [is closed|came out close], and we meet on {value}."
    prompt: ["When is the meetup?", "Which day [won|did we land on]?", "Is there a date [yet|I can block]?"]
    ask:
      - "On what date was {event} going to happen?"
      - "What day was picked for {event}?"
      - "Which date went on the calendar for {event}?"
    follow: ["on what date was the group going to meet", "what day was picked for the meetup"]
    indirect: ["[when|which day] the group was going to meet"]
    terse: ["date", "day picked"]
    answer: "The group was to meet on {value}."
  club_snack:
    label: "snack"
    type: "clause"
    cues: ["snack", "snacks", "nibble", "snacking"]
    values:
      - "soft pretzels with mustard"
      - "kettle corn"
      - "hummus and pita"
      - "lemon bars"
      - "spiced almonds"
      - "vegetable samosas"
      - "cheddar and apple slices"
      - "banana bread"
      - "olives and breadsticks"
      - "ginger snaps"
      - "wasabi peas"
      - "baklava"
      - "plantain chips"
      - "deviled eggs"
      - "blueberry scones"
      - "dried mango"
      - "spinach empanadas"
      - "peanut brittle"
    say:
      - "The snack [this time|of the evening] is {value}."
      - "For snacks we'll have {value}."
      - "There will be {value} to nibble on."
      - "We'll be snacking on {value}[, by popular demand|]."
      - "Snacks are [covered|taken care of], and it's {value}."
    prompt:
      - "Will there be food?"
      - "What are we eating?"
      - "[Important question, |Real question, ]what's there to eat?"
    ask:
      - "What snack was planned for {event}?"
      - "What were people going to eat at {event}?"
      - "What was there to nibble on at {event}?"
    follow: ["what was the snack", "what was there going to be to eat"]
    indirect: ["what [the snack was|people were going to nibble on]"]
    terse: ["snack", "planned snacks"]
    answer: "The snack was {value}."
  club_seats:
    label: "number of seats"
    type: "quantity"
    unit: "people"
    range: [7, 26, 1]
    cues: ["room for", "capped", "seating", "holds"]
    say:
      - "There's room for {value}[, if nobody brings a big bag|]."
      - "Attendance is capped at {value}."
      - "We have seating for {value}."
      - "The space holds {value}[ and not one more|, elbows in]."
      - "Sign-ups are capped at {value}, first come, first served."
    prompt: ["How many of us fit?", "Is there a limit on numbers?", "How many people can come?"]
    ask:
      - "How many people was there room for at {event}?"
      - "What was attendance capped at for {event}?"
      - "How many people could come to {event}?"
    follow: ["how many people was there room for", "what was attendance capped at"]
    indirect: ["how many people [there was room for|it was capped at]"]
    terse: ["number of seats", "attendance cap"]
    answer: "There was seating for {value}."
beats:
  - name: "invite"
    purpose: "Invite colleagues to the group's next meetup."
    stage: "open"
    chance: 1
    states: ["club_venue", "club_date"]
    titles:
      - "{Name} meetup"
      - "Next {name} meetup[, all welcome|]"
      - "{Thing} is meeting again"
      - "Come to the {name} meetup"
      - "{Name}: [we're back|still alive]"
    open:
      - "After a longer gap than anyone meant, {event} is happening."
      - "[Good news|At last]: {event} is on."
      - "Enough people have asked about {event} that we've gone ahead and planned it."
      - "This is an open invitation to {event}."
      - "Plans for {event} [have come together|are finally settled]."
      - "Anyone at {company} is welcome at {event}, regular or not."
      - "[Nothing to do with work|Not work related], but {event} is coming up."
    points:
      - "Newcomers are welcome, and nobody gets put on the spot."
      - "[Last time|At the last one] we stayed on topic for roughly the first [third|half], which is a record."
      - "No preparation is needed, whatever {colleague} says."
      - "It's fine to [show up late|come just to watch] or slip out early."
      - "Work talk is banned, and {boss} is the worst offender."
      - "We choose what to do next by show of hands, so whoever comes gets a say."
      - "[Partners|Friends] and roommates can tag along."
      - "A thumbs-up [or a quick reply |]counts as signing up."
    exchanges:
      - - "Can I come if I've never been?"
        - "[Of course|Please do]. Half of us only started because {colleague} wouldn't stop asking."
        - "Sold."
      - ["Is there homework?", "Not really. Some people prepare a little, but you'll follow along fine without it."]
      - ["Didn't this die [over the summer|last year]?", "It stopped for a while when everyone got busy, but enough people asked that we're starting again."]
      - ["Do I need to bring anything?", "Just yourself[, and maybe an opinion|].", "[Easy|Can do]."]
      - ["How late does it usually go?", "Until someone says they really have to leave, and then a bit longer."]
      - ["Do I have to commit to coming every time?", "Not at all. Most people come to about every other one, and nobody keeps track."]
      - ["Can you add me to the list?", "[Done|Added].", "[Thanks|Cheers]!"]
      - ["Is it okay if I'm [terrible at this|completely out of my depth]?", "Of course. Most of us are beginners, and it's mainly an excuse to talk about something other than work."]
    objections:
      - - "Evenings are hard for those of us with kids."
        - "[Fair|I know]. I'd like to try a lunchtime one after this."
        - "I'd come to that."
      - ["It's always the same [handful of|few] people picking.", "Then come and outvote us.", "[Fine|Okay], I will."]
    next:
      - "send [a calendar invite|an invite] to everyone who replied"
      - "add the new people to the {name} list"
      - "ask {colleague} to spread the word"
      - "collect ideas for the one after this"
  - name: "reminder"
    purpose: "Remind people of the meetup and give the last details."
    stage: "active"
    chance: 0.5
    states: ["club_snack", "club_seats"]
    titles:
      - "Reminder: {name} meetup"
      - "{Name} meetup, last details"
      - "Still coming to {thing}?"
      - "{Name} [headcount|roll call]"
      - "Before the {name} meetup"
    open:
      - "A [quick|small] reminder that {event} is still on."
      - "Here are the last details for {event}."
      - "Replies for {event} have been trickling in[, mostly maybes|]."
      - "For anyone who missed it the first time, {event} is coming up."
      - "Here's one last nudge about {event}."
      - "[A couple of|Some] practical things about {event}."
      - "{Event} is nearly sorted out."
    points:
      - "Several maybes have been maybes since the day they were asked."
      - "Anyone who has to drop out should say so, no excuse needed."
      - "{Colleague} is driving and can take passengers."
      - "We have [a few|some] first-timers, so the in-jokes will need explaining."
      - "Whoever left a [green scarf|striped umbrella] last time can have it back in person."
      - "We'll start when most people are there."
      - "Allergies can go in a private message."
      - "The last few minutes are for arguing about what comes next."
    exchanges:
      - ["Too late to join?", "[Not yet|Nope]. I'll put you down."]
      - ["Can I change my maybe to a yes?", "Of course, I've moved you over. Just tell me if that changes again."]
      - ["Is anyone walking over together?", "A few of us. Find me when you're packing up.", "Will do."]
      - ["Is {boss} really coming?", "Says so.", "I'll believe it when I see it."]
      - ["What if I get stuck on a call?", "Come after. We won't have gotten far."]
      - ["Can my [sister|neighbor|roommate] come?", "Let me count heads and get back to you."]
      - ["Will there be name tags?", "No, but I'll introduce anyone who's new when they arrive."]
      - ["Are we doing the go-around-and-introduce-yourself thing?", "Only names and teams, so that the new people know who's who. It takes about a minute."]
    objections:
      - - "That's a lot of reminders for a hobby."
        - "Last time I sent none and sat there with {colleague} all evening."
        - "Point taken."
      - - "It got so loud last time that I couldn't hear the far end of the table."
        - "I'll put the quiet people in the middle."
        - "That'd help."
    next:
      - "chase the maybes"
      - "get there early and push some tables together"
      - "sort out who needs a ride"
      - "post [a photo|a short recap] afterward"
