name: "outing"
things: ["bowling alley", "escape room", "ballpark", "planetarium", "ice rink", "botanical garden"]
counterpart: "colleague"
days: [1, 6]
nouns: ["outing"]
mentions: ["the {name} outing", "the outing to {thing}", "our {name} outing", "the team outing to {thing}"]
events:
  - "the {name} outing that {party} organized in {when}"
  - "the outing to {thing} that {party} [planned|proposed] in {when}"
  - "the outing to {thing} announced by {party} in {when}"
  - "the outing to {thing} [arranged|put together] by {party} in {when}"
  - "the outing to {thing} that {party} set up in {when}"
recaps:
  - "{party} [planned|proposed] an outing to {thing}"
  - "there was an outing to {thing} in the works, thanks to {party}"
attributes:
  outing_date:
    label: "outing date"
    type: "date"
    when: "future"
    cues: ["going", "booking", "head out", "trip"]
    say:
      - "We're going on {value}."
      - "The group booking is for {value}."
      - "We head out on {value}[, straight from work|]."
      - "The trip is on {value}[, rain or shine|]."
      - "{Value} got the most votes, so that's when we're going."
    prompt: ["When are we going?", "What day is it?", "Do we have a date?"]
    ask:
      - "On what date was {event} going to take place?"
      - "Which day did we book for {event}?"
      - "Which date was chosen for {event}?"
    follow: ["what day was the trip", "what date was the trip booked for"]
    indirect: ["[when|which day] the trip was"]
    terse: ["date", "trip date"]
    answer: "The trip was set for {value}."
  outing_ticket:
    label: "price per head"
    type: "quantity"
    unit: "$"
    range: [9, 42, 1]
    cues: ["a head", "per person", "admission", "ticket", "tickets"]
    say:
      - "The outing works out to {value} a head."
      - "Tickets are {value} each[ at the group rate|]."
      - "Admission is {value} per person."
      - "The cost per person is {value}[, payable whenever|, fees included]."
      - "A ticket comes to {value}[ with the group discount|]."
    prompt: ["How much are tickets?", "What does it cost per person?", "How much should I budget for a ticket?"]
    ask:
      - "How much was a ticket for {event}?"
      - "What did {event} cost per person?"
      - "What was admission for {event}?"
    follow: ["how much was a ticket", "what was the price per person"]
    indirect: ["[what a ticket cost|how much it was per person]"]
    terse: ["ticket price", "price per head"]
    answer: "Tickets cost {value} per person."
  outing_rendezvous:
    label: "meeting point"
    type: "clause"
    cues: ["meeting point", "assemble", "assembling", "rendezvous", "set off"]
    values:
      - "the clock tower"
      - "the fountain in the square"
      - "the bike racks"
      - "the flagpole"
      - "the bronze horse statue"
      - "the corner newsstand"
      - "the footbridge"
      - "the big oak tree"
      - "the post office steps"
      - "the whale mural"
      - "the bandstand"
      - "the flower kiosk"
      - "the war memorial"
      - "the old theater marquee"
      - "the sundial"
      - "the tourist information booth"
      - "the stone archway"
      - "the carousel"
    say:
      - "The meeting point is {value}."
      - "We'll assemble at {value} and go from there."
      - "Everyone should rendezvous at {value}."
      - "We set off from {value}[, so stragglers should look there first|]."
      - "We're assembling at {value}[, which is hard to miss|]."
    prompt: ["Where do we meet?", "Where should I find you all?", "Where's everyone starting from?"]
    ask:
      - "What was the meeting point for {event}?"
      - "Where were people to assemble for {event}?"
      - "Where was the group setting off from for {event}?"
    follow: ["what was the meeting point", "where were people to assemble"]
    indirect: ["where everyone was meant to [assemble|meet]"]
    terse: ["meeting point", "where to meet"]
    answer: "The meeting point was {value}."
  outing_dinner:
    label: "dinner afterward"
    type: "clause"
    cues: ["dinner", "supper", "a bite"]
    values:
      - "Korean barbecue"
      - "deep-dish pizza"
      - "Ethiopian food"
      - "fish and chips"
      - "ramen"
      - "dim sum"
      - "falafel wraps"
      - "smash burgers"
      - "Thai curry"
      - "pierogi"
      - "jerk chicken"
      - "sushi"
      - "pho"
      - "Spanish tapas"
      - "pupusas"
      - "hot pot"
      - "Cuban sandwiches"
      - "cheese fondue"
    say:
      - "Dinner afterward is {value}."
      - "Anyone still hungry can join us for a dinner of {value}."
      - "We'll get a bite afterward, and the vote went to {value}."
      - "For supper we're having {value}."
      - "The plan for dinner is {value}[, separate checks|, for whoever wants it]."
    prompt: ["Are we eating after?", "What's the food plan?", "What's for dinner?"]
    ask:
      - "What was planned for dinner after {event}?"
      - "What food were people getting after {event}?"
      - "What was for supper following {event}?"
    follow: ["what was for dinner afterward", "what food was planned for afterward"]
    indirect: ["what the plan for dinner was", "what people were having for supper after"]
    terse: ["dinner plan"]
    answer: "Dinner afterward was {value}."
beats:
  - name: "invite"
    purpose: "Invite colleagues on the outing and get a headcount."
    stage: "open"
    chance: 1
    states: ["outing_date", "outing_ticket"]
    titles:
      - "{Name} outing[, who's in?|]"
      - "Trip to {thing}"
      - "Let's go to {thing}"
      - "Headcount for the {name} outing"
      - "Out of the office: {name}"
    open:
      - "After months of \"we should do that sometime\", {event} is real."
      - "Sign-ups are open for {event}."
      - "Everyone's invited to {event}."
      - "It's been a while since we did anything outside work, so we're planning {event}."
      - "[Here are|Below are] the basics for {event}."
      - "We need a [rough|quick] headcount for {event}."
      - "Blame {colleague} for suggesting {event}."
    points:
      - "It's completely optional, and there will be no icebreakers."
      - "Plus-ones [and kids |]are welcome."
      - "Most of us have never been, or not since school."
      - "The place is step-free, and anyone who needs something else can say so privately."
      - "We'll sort out rides once we know who's coming."
      - "Comfortable clothes are the only dress code."
      - "{Colleague} has been before and is already giving advice."
      - "Leaving early is allowed and needs no speech."
    exchanges:
      - ["Is this mandatory fun?", "Not at all. Come if it sounds good, and nobody will ask why if you don't."]
      - ["Can I bring my [partner|brother]?", "[Sure|Of course], just tell me so I count right."]
      - ["Is there parking?", "Some. Sharing a car is smarter."]
      - ["Will {boss} be there?", "Yes, and has promised not to mention work.", "We'll see."]
      - ["Can I decide on the day?", "I'd rather know, but I won't turn you away.", "[Fair|Okay]."]
      - ["Do I have to know anything beforehand?", "No, hardly any of us have been before. The staff explain whatever we need when we get there."]
      - ["Room for one more?", "[Yep|Always].", "In!"]
      - ["Do I pay you, or pay when we get there?", "Pay me, any time before we go. It's one booking for the whole group."]
    objections:
      - - "These always land on days when some of us have to stay and cover the phones."
        - "I know. Tell me what would work and I'll plan the next one around it."
        - "I'll send you some days."
      - - "It's a long way for anyone without a car."
        - "Nobody has to get there alone. I'll find you a seat."
        - "[Okay|In that case], count me in."
    next:
      - "call {thing} with our numbers"
      - "start a list of who has a car"
      - "send [an invite|a calendar hold] to everyone who's in"
      - "ask the new hires in person"
  - name: "logistics"
    purpose: "Give the practical details for the outing."
    stage: "active"
    chance: 0.5
    states: ["outing_rendezvous", "outing_dinner"]
    titles:
      - "{Name} outing: the plan"
      - "Getting to {thing}"
      - "Logistics for the {name} outing"
      - "{Name} outing, [final|last] details"
      - "Rides and food for the {name} trip"
    open:
      - "Here's how {event} is going to work."
      - "We have a good crowd for {event}."
      - "Some logistics for {event}, for those who like to know."
      - "{Event} is booked and confirmed."
      - "[Nearly|Almost] everything is arranged for {event}."
      - "This should answer most of the questions about {event}."
      - "Please skim this before {event}."
    points:
      - "The booking is under {company}, in case anyone gets there first."
      - "Rides have been worked out, and everyone who asked for one has a seat."
      - "Big bags are a nuisance there, so leave laptops behind."
      - "An extra layer is a good idea."
      - "Latecomers should text {colleague}, who actually looks at their phone."
      - "There will be one group photo, and it'll be quick."
      - "A couple of people have dropped out, so there's space for the undecided."
      - "We'll count heads before leaving, so please tell someone before going home early."
    exchanges:
      - ["What if I'm running late?", "Text me and I'll leave your name at the desk."]
      - ["Who am I riding with?", "I have you with {colleague}. Tell me if you'd rather make your own way."]
      - ["Can I skip the first part and just come eat?", "[Ha, yes|You're not the first to ask].", "Wonderful."]
      - ["Have I paid you?", "Not yet.", "[Oops|Sorry], sending it now."]
      - ["Can I go straight from home?", "Sure, just tell me so we don't wait."]
      - ["Are there vegetarian options after?", "Yes, I [checked|called and asked].", "Thanks!"]
      - ["Are we wearing matching shirts?", "No, just wear whatever is comfortable."]
      - ["What time will we be done?", "It shouldn't be a late one, and anyone who needs to can leave early."]
    objections:
      - - "Splitting the check evenly last time stung a bit. I had a side salad."
        - "Everyone pays for their own this time."
        - "Thank you."
      - ["That's a lot of people to keep together.", "I'll start a group text on the day, so anyone who gets separated can find us.", "That should do it."]
    next:
      - "text everyone who they're riding with"
      - "confirm the final count with {thing}"
      - "book a big table for afterward"
      - "share the photos"
