name: "contest"
things: ["desk plant", "pet photo", "office meme", "paper airplane", "ugly mug", "sticky note doodle"]
counterpart: "colleague"
days: [1, 6]
nouns: ["contest"]
mentions: ["the {name} contest", "our {name} contest", "the great {name} contest", "the {company} {name} contest"]
events:
  - "the {name} contest that {party} organized in {when}"
  - "the {name} contest that {party} [launched|kicked off] in {when}"
  - "the {name} contest announced by {party} in {when}"
  - "the {name} contest [planned|started] by {party} in {when}"
  - "the {name} contest that {party} announced in {when}"
recaps:
  - "{party} [ran|kicked off] the {name} contest"
  - "we had the {name} contest, organized by {party}"
attributes:
  contest_theme:
    label: "theme"
    type: "clause"
    cues: ["theme", "themed", "inspired by"]
    values:
      - "outer space"
      - "the Wild West"
      - "film noir"
      - "ancient Egypt"
      - "the deep sea"
      - "medieval royalty"
      - "secret agents"
      - "the disco era"
      - "haunted houses"
      - "tropical vacations"
      - "superheroes"
      - "fairy tales"
      - "the Ice Age"
      - "soap operas"
      - "heavy metal"
      - "the circus"
      - "time travel"
      - "Greek mythology"
    say:
      - "The theme [this time|this round] is {value}."
      - "Entries should be inspired by {value}[, however loosely|]."
      - "We drew a theme from a hat and got {value}."
      - "This round is themed around {value}."
      - "For a theme we're going with {value}[, interpreted freely|]."
    prompt: ["Is there a theme?", "What's the theme?", "Anything goes, or is there a brief?"]
    ask:
      - "What was the theme of {event}?"
      - "What were entries in {event} supposed to be inspired by?"
      - "Which theme was picked for {event}?"
    follow: ["what was the theme", "what were entries to be inspired by"]
    indirect: ["what [the theme was|theme entries had to follow]"]
    terse: ["theme"]
    answer: "The theme was {value}."
  contest_prize:
    label: "prize"
    type: "clause"
    cues: ["prize", "winner gets", "wins", "up for grabs"]
    values:
      - "a waffle iron"
      - "a jar of local honey"
      - "a pair of movie passes"
      - "a fleece blanket"
      - "a hot sauce sampler"
      - "a camping hammock"
      - "a box of fancy truffles"
      - "a ukulele"
      - "a bird feeder"
      - "a popcorn maker"
      - "a beanbag chair"
      - "a set of alpaca socks"
      - "a pocket telescope"
      - "a cheese board"
      - "a bookstore voucher"
      - "a milk frother"
      - "a giant stuffed sloth"
      - "a kite"
    say:
      - "The prize is {value}."
      - "The winner gets {value}[ and the right to be smug|]."
      - "First place wins {value}."
      - "Up for grabs, for first place only, is {value}."
      - "There's a real prize this time, and it's {value}."
    prompt: ["What do I win?", "Is there a prize?", "What's in it for the winner?"]
    ask:
      - "What was the prize in {event}?"
      - "What would the winner of {event} get?"
      - "What was up for grabs in {event}?"
    follow: ["what was the prize", "what was up for grabs"]
    indirect: ["what [the winner stood to get|was up for grabs]"]
    terse: ["prize", "winner's prize"]
    answer: "The prize was {value}."
  contest_judge:
    label: "judge"
    type: "person"
    cues: ["judge", "judging", "judged", "verdict"]
    say:
      - "{Value} has agreed to be the judge."
      - "The judging will be done by {value}."
      - "Entries will be judged by {value}, who [claims to be impartial|is taking it very seriously]."
      - "The verdict rests with {value}."
      - "Our judge is {value}[, who has no qualifications whatsoever|]."
    prompt: ["Who's judging?", "Who picks the winner?", "Who do I need to impress?"]
    ask:
      - "Who was the judge for {event}?"
      - "Who was picking the winner of {event}?"
      - "Who agreed to do the judging for {event}?"
    follow: ["who was the judge", "who was doing the judging"]
    indirect: ["who [was judging|the judge was]"]
    terse: ["judge"]
    answer: "The judge was {value}."
  contest_entries:
    label: "number of entries"
    type: "quantity"
    unit: "entries"
    range: [8, 47, 1]
    cues: ["received", "in the running", "submitted", "field"]
    say:
      - "We've received {value}[ so far|]."
      - "There are {value} in the running."
      - "People have submitted {value}[, which is more than anyone expected|]."
      - "The field stands at {value}."
      - "At last count we had received {value}."
    prompt: ["How many have come in?", "How much competition do I have?", "Did many people enter?"]
    ask:
      - "How many entries had {event} received?"
      - "How many entries were in the running in {event}?"
      - "How big was the field in {event}?"
    follow: ["how many entries were received", "how many entries were in the running"]
    indirect: ["how many entries [were submitted|it received]"]
    terse: ["number of entries", "entry count"]
    answer: "The contest had received {value}."
beats:
  - name: "call"
    purpose: "Announce the contest and call for entries."
    stage: "open"
    chance: 1
    states: ["contest_theme", "contest_prize"]
    titles:
      - "{Name} contest[!|]"
      - "Enter the {name} contest"
      - "Call for entries: {name}"
      - "Who has the best {name}?"
      - "The {name} contest is open"
    open:
      - "Entries are now open for {event}."
      - "It's been a long [month|week], so we're holding {event}."
      - "An argument at lunch can only be settled by {event}."
      - "Please clear a little room in the schedule for {event}."
      - "[Announcing|Presenting], with no budget to speak of, {event}."
      - "{Event} starts now."
      - "Everyone is invited to take part in {event}."
    points:
      - "It's one entry each, so choose carefully."
      - "To enter, send in a picture with a title."
      - "No talent is needed, and quick entries are as welcome as careful ones."
      - "Keep it to things that {boss} could show a visitor."
      - "Entries have to be the entrant's own, not something found online."
      - "Remote colleagues can enter like everyone else."
      - "{Colleague} has been preparing since before this was announced."
      - "Sabotage is frowned upon."
    exchanges:
      - ["Can I enter twice?", "Sorry, it's one each. You can swap yours for a better one any time before entries close."]
      - ["Does it have to be something new?", "No, an old one is fine as long as it's yours and hasn't been in one of these before."]
      - ["Can my kid help?", "Sure, but then your kid gets the credit.", "[Harsh|Fair]."]
      - ["Is this a good use of company time?", "{Boss} has already asked how to enter."]
      - ["Can we enter as a team?", "Sure, just put all the names on it. It counts as the one entry for each of you."]
      - ["Where do I send mine?", "Straight to me, with a title. I'll take your name off before it goes in the folder."]
      - ["What are the criteria?", "[Charm|Originality], mostly, and whether anyone laughs."]
      - ["Are you entering?", "I've recused myself, to give the rest of you a chance.", "[Sure|Generous]."]
    objections:
      - ["{Colleague} wins everything like this.", "Then it's time somebody did something about it.", "Fine. I'm in."]
      - ["These turn into popularity votes.", "Names come off before anything gets scored.", "[Oh, good|Better]."]
    next:
      - "make a folder for the entries"
      - "put up a flyer in the kitchen"
      - "post an example to get things started"
      - "write down the rules before {colleague} finds a loophole"
  - name: "standing"
    purpose: "Report on the entries and say how the winner will be picked."
    stage: "active"
    chance: 0.5
    states: ["contest_judge", "contest_entries"]
    titles:
      - "{Name} contest update"
      - "The {name} entries are something else"
      - "{Name} contest: [almost|nearly] time"
      - "Last chance to enter the {name} contest"
      - "{Name} gallery is up"
    open:
      - "The standard in {event} is [alarmingly|surprisingly] high."
      - "Here's an update on {event}."
      - "People have taken {event} much more seriously than intended."
      - "There's still a little time to get into {event}."
      - "The gallery for {event} is up."
      - "{Event} is heading into the final stretch."
      - "We did not expect {event} to get this heated."
    points:
      - "Everything is in the shared folder with the names taken off."
      - "One entry arrived with an artist's statement."
      - "Another stretches the rules, and we've decided to allow it."
      - "Campaigning in the hallway has been noticed."
      - "There will be honorable mentions, invented as needed."
      - "Anyone who sent something and can't see it should speak up."
      - "{Boss} has entered and has asked for no special treatment, twice."
      - "The result will be posted here, along with the winning entry."
    exchanges:
      - ["Now that I've seen the others, can I redo mine?", "Once.", "Thank you."]
      - ["Which one is {boss}'s?", "I can't say until it's over. The names stay off so that nobody is swayed."]
      - ["Is there a people's choice?", "There is now."]
      - ["Did mine come through?", "It did, and it's in the folder with the rest. Check that I got the title right."]
      - ["Am I winning?", "No idea. Nothing gets scored until all the entries are in."]
      - ["Can we print them for the wall?", "[Love that|Good idea]. I'll see if the color printer is willing."]
      - ["Is there anything for last place?", "We're not ranking anyone below the top, so nobody has to come last."]
      - ["Will we do this again?", "Ask me when it's over."]
    objections:
      - - "I'm pretty sure one of those had professional help."
        - "I looked into it. It was a [teenager|roommate]."
        - "Hm. Allowed, I suppose."
      - - "The early entries have had more time to win people over."
        - "They all get looked at in one sitting, shuffled."
        - "[Okay|Good enough]."
    next:
      - "add the late entries to the gallery"
      - "shuffle the order and hide the names"
      - "make a certificate"
      - "announce the winner [at lunch|in the channel]"
