name: "tournament"
things:
  - "ping-pong"
  - "foosball"
  - "chess"
  - "darts"
  - "cornhole"
  - "air hockey"
counterpart: "colleague"
days: [1, 6]
nouns: ["tournament"]
mentions:
  - "the {name} tournament"
  - "our {name} tournament"
  - "the office {name} tournament"
  - "the upcoming {name} tournament"
events:
  - "the {name} tournament that {party} organized in {when}"
  - "the {name} tournament that {party} [announced|set up] in {when}"
  - "the {name} tournament announced by {party} in {when}"
  - "the {name} tournament [planned|started] by {party} in {when}"
  - "the {name} tournament that {party} took sign-ups for in {when}"
recaps:
  - "{party} [organized|set up] the {name} tournament"
  - "we had the {name} tournament, run by {party}"
attributes:
  tournament_trophy:
    label: "trophy"
    type: "clause"
    cues: ["trophy", "champion"]
    values:
      - "a spray-painted stapler"
      - "a cardboard wrestling belt"
      - "a bronze pineapple"
      - "a tinfoil crown"
      - "a bedazzled watering can"
      - "a Viking helmet"
      - "a porcelain flamingo"
      - "a velvet cape"
      - "a giant wooden fork"
      - "a secondhand golf cup"
      - "a mounted singing fish"
      - "a plaster bust of Beethoven"
      - "a gilded rubber duck"
      - "a sequined sash"
      - "an antique cowbell"
      - "a papier-mache dragon"
      - "a pewter tankard"
      - "a crocheted octopus"
    say:
      - "The trophy is {value}."
      - "The champion takes home {value}."
      - "For a trophy we have {value}."
      - "The trophy this time is {value}[, to be displayed prominently|, and it's magnificent]."
      - "The champion gets custody of {value} until next time."
    prompt: ["What are we playing for?", "Is there a trophy?", "What does the winner get?"]
    ask:
      - "What was the trophy for {event}?"
      - "What would the champion of {event} take home?"
      - "What served as the trophy in {event}?"
    follow: ["what was the trophy", "what would the champion take home"]
    indirect: ["what [the trophy was|the champion got to take home]"]
    terse: ["trophy"]
    answer: "The trophy was {value}."
  tournament_bracket:
    label: "bracket size"
    type: "quantity"
    unit: "players"
    range: [8, 40, 2]
    cues: ["bracket", "draw", "slots"]
    say:
      - "The bracket has room for {value}."
      - "We can fit {value} in the draw."
      - "There are slots for {value}[, first come, first served|]."
      - "The draw is limited to {value}."
      - "We're building the bracket for {value}[, with byes as needed|]."
    prompt: ["How many can enter?", "How big is the bracket?", "How many spots are there?"]
    ask:
      - "How many players did the bracket for {event} have room for?"
      - "How big was the draw for {event}?"
      - "How many players could enter {event}?"
    follow: ["how big was the bracket", "how many players fit in the draw"]
    indirect: ["how many players the [bracket|draw] had room for"]
    terse: ["bracket size", "number of slots"]
    answer: "The bracket had room for {value}."
  tournament_forfeit:
    label: "no-show forfeit"
    type: "clause"
    cues: ["no-show", "no-shows", "forfeit", "penalty"]
    values:
      - "bring in doughnuts"
      - "clean the coffee machine"
      - "water the lobby ferns"
      - "write a limerick of apology"
      - "unload the dishwasher all week"
      - "wear a propeller beanie"
      - "sharpen every pencil in the building"
      - "refill the printer trays"
      - "serenade their opponent"
      - "scrub the microwave"
      - "untangle the spare cables"
      - "use a baby picture as their avatar"
      - "sort the recycling"
      - "wipe down the whiteboards"
      - "bake brownies"
      - "deliver a formal concession speech"
      - "fetch the next coffee order"
      - "alphabetize the tea shelf"
    say:
      - "No-shows have to {value}."
      - "The forfeit for missing a match is to {value}."
      - "Any no-show must {value}[, no appeals|]."
      - "The penalty for standing up an opponent is to {value}."
      - "By general agreement, no-shows will {value}."
    prompt:
      - "What if someone doesn't turn up?"
      - "What happens if I miss my match?"
      - "Is there a punishment for flaking?"
    ask:
      - "What was the forfeit for a no-show in {event}?"
      - "What did people have to do if they missed a match in {event}?"
      - "What penalty did no-shows face in {event}?"
    follow: ["what was the forfeit for a no-show", "what did no-shows have to do"]
    indirect: ["what no-shows had to do", "what the penalty was for not turning up"]
    terse: ["no-show [forfeit|penalty]"]
    answer: "The forfeit for a no-show was to {value}."
  tournament_final:
    label: "date of the final"
    type: "date"
    when: "future"
    cues: ["final", "title match", "decider"]
    say:
      - "The final is on {value}."
      - "We'll play the title match on {value}[, spectators welcome|]."
      - "Everything builds to the final on {value}."
      - "The decider is [scheduled|penciled in] for {value}."
      - "Whoever survives plays the final on {value}."
    prompt: ["When's the final?", "When does it all get decided?", "What day is the last match?"]
    ask:
      - "On what date was the final of {event}?"
      - "When was the title match of {event} to be played?"
      - "What day was set for the decider in {event}?"
    follow: ["when was the final", "what day was the title match"]
    indirect: ["when the [final|title match] was being played"]
    terse: ["date of the final", "title match date"]
    answer: "The final was set for {value}."
beats:
  - name: "signup"
    purpose: "Announce the tournament and take sign-ups."
    stage: "open"
    chance: 1
    states: ["tournament_trophy", "tournament_bracket"]
    titles:
      - "{Name} tournament[: sign up|]"
      - "Settle it at the {name} tournament"
      - "Players wanted: {name}"
      - "The {name} tournament is back"
      - "{Name} tournament sign-ups"
    open:
      - "Sign-ups are open for {event}."
      - "There has been a lot of big talk lately, and {event} will settle it."
      - "Time to start practicing, because {event} is on."
      - "We're looking for players for {event}."
      - "{Colleague} has been unbeaten for too long, hence {event}."
      - "[Here are|These are] the basics of {event}."
      - "All skill levels are wanted for {event}, including none."
    points:
      - "It's a straight knockout, with names pulled from a hat."
      - "Matches happen at lunch or after hours, whenever both sides are free."
      - "Beginners can get a quick lesson from {colleague}."
      - "House rules will be posted, and they beat whatever anyone played in college."
      - "Trash talk is allowed if it's funny."
      - "Nobody is expected to let {boss} win."
      - "Please keep the noise down when people nearby are on calls."
      - "Replying with a name is enough to enter, and nicknames are encouraged."
    exchanges:
      - ["Can I enter if I've never played?", "Yes. Somebody has to give me a chance of a win."]
      - ["Is {colleague} playing?", "Afraid so.", "So we're playing for second."]
      - ["Can I bring my own gear?", "Sure, as long as your opponent gets the choice of using it too."]
      - ["Put me down?", "[Done|You're in]. I'll post the pairings once sign-ups close."]
      - ["Is there seeding?", "No, the names come out of a hat, so anyone can get anyone in the first round."]
      - ["Can I just watch?", "Sure, we need a crowd.", "I'll make a sign."]
      - ["Does practice count as work?", "Afraid not. Keep it to lunch and after hours, same as the matches."]
      - ["What if I'm only in on {day}s?", "Tell your opponent and you'll work it out.", "[Cool|Great]."]
    objections:
      - - "It got a bit intense last time."
        - "It did. I've talked to the people involved, and the house rules will be clearer."
        - "All right, I'm in."
      - - "My desk is right next to where you all play."
        - "Sorry. I'll keep matches out of your busy hours if you tell me when they are."
        - "Mornings, mainly."
    next:
      - "pull names from the hat"
      - "post the house rules"
      - "check that we still have all the gear"
      - "ask {colleague} to run a beginners' lesson"
  - name: "draw"
    purpose: "Post the pairings and the ground rules."
    stage: "active"
    chance: 0.5
    states: ["tournament_forfeit", "tournament_final"]
    titles:
      - "{Name} tournament pairings"
      - "The hat has spoken: {name}"
      - "{Name} tournament, round one"
      - "Play your {name} matches"
      - "Ground rules for the {name} tournament"
    open:
      - "The pairings for {event} are up."
      - "The hat has spoken, and {event} is under way."
      - "Round one of {event} can begin."
      - "A few ground rules for {event}, since people have asked."
      - "{Event} has its first grudge match already."
      - "Everyone in {event} now has an opponent."
      - "A few practical things about {event}, before it gets out of hand."
    points:
      - "The chart is on the kitchen wall, in pen."
      - "Opponents arrange their own match times."
      - "Winners report the result, since losers tend to forget."
      - "{Colleague} drew {boss} in the first round, and we wish them both well."
      - "Disputed calls get replayed."
      - "The draw was witnessed and will not be redone."
      - "Someone has been seen practicing before work."
      - "Please put everything back when the match is over."
    exchanges:
      - ["Was this rigged?", "No, the names came out of a hat with several people watching."]
      - ["Who did I get?", "It's on the chart in the kitchen. Message your opponent and find a time that suits you both."]
      - ["Can we play ours early?", "Go ahead, just write the result on the chart."]
      - ["Is there a losers' round?", "If enough of you want one.", "I expect to be available."]
      - ["Can I send a substitute?", "Sorry, no. If the time doesn't work, ask your opponent to move the match."]
      - ["Can people at home watch?", "Someone will hold up a phone.", "[Good enough|Perfect]."]
      - ["My opponent's out this week, what do I do?", "Play when they're back. Being away isn't flaking."]
      - ["Any predictions?", "An upset, and at least one argument about the rules."]
    objections:
      - ["All the good players ended up on one side of the chart.", "That's how the names came out, and redoing it wouldn't be fair to everyone else.", "Okay, at least the early rounds will be worth watching."]
      - - "Lunchtime is already packed with people playing for fun."
        - "Matches get first go, but only until they're done."
        - "[Fine|I can live with that]."
    next:
      - "update the chart as results come in"
      - "chase the pairs who haven't played"
      - "find chairs for spectators"
      - "talk {colleague} into doing commentary"
