# How people ask, in the template language of docs/story-kinds.md. A slot that code does not fill names a list here.
#
# Judges without a model find the counterpart by its capital, in a sentence that has the thing or the time. So no
# sentence starts with the counterpart or the project, and no capital follows a colon. Every question ends in "?" or ".".

# One story. `asked` is a direct question, `indirect` an embedded one, and `terse` a noun phrase without its article.
framed:
  - "[For|In|On|With] {event}, {asked}?"
  - "[Regarding|About|Concerning|As for|Looking back at|Going back to|Thinking about|Turning to] {event}[:|,] {asked}?"
  - "I'm [writing up|catching up on|reading about|digging into|looking into|piecing together|curious about] {event}. {Asked}?"
  - "[Quick|Small|Random|Boring|Factual|Nitpicky] [question|one|query] [on|about] {event}: {asked}?"
  - "[Someone|A colleague|My manager|A teammate] [asked me about|brought up|was wondering about] {event}. {Asked}?"
  - "[Remember|Do you recall|You know|Are you familiar with|Got anything on] {event}? {Asked}?"
  - "[Look up|Pull up|Find|Check|Dig out what we have on|Search for] {event} and tell me {indirect}."
  - "[Can|Could|Would] you [look at|check|read up on|go through] {event} and [tell me|let me know|find out|confirm] {indirect}?"
  - "[On|For|With] {event}, [do we know|does anyone remember|is it recorded anywhere|can you find|do our notes say|did anybody write down] {indirect}?"
  - "I [came across|keep hearing about|saw a mention of|have a note about|missed most of] {event} and [would like|need|want] to know {indirect}."
  - "[Going by|According to|From] [our records|what was written at the time|whatever we have on file] [on|about] {event}, {asked}?"
  - "[Please confirm|Please look up|Kindly send me|Help me find|I'm after|I can't find|I'm missing|I'd appreciate] the {terse} for {event}."
  - "[Do you have|Can you get me|Could you dig up|Any chance you have|Would you happen to know|Can I get] the {terse} for {event}?"
  - "What do [we have down|our records give|the documents show] as the {terse} for {event}?"
  - "When it comes to {event}, [I'm hazy on|I never heard|I can't work out|I still don't know] {indirect}. [Can you check|Do you know|Can you fill me in|Any idea]?"
  - "[My question is about|This concerns|I have a loose end on|One detail escapes me about] {event}. {Asked}?"
  - "[Refresh my memory on|Help me out with|Bring me up to speed on|Educate me about] {event}: {asked}?"
spoken:
  - "[Hey|So|Okay so|Right|Sorry|Oh|Um], {event}, [do you know|any idea|can you remind me|do you remember] {indirect}?"
  - "[Wait|Hang on|Hmm|Actually|Oh, and|Before I forget], [for|on|with|in] {event}, {asked}?"
  - "[So|Okay|Alright|Hey], you know {event}? [Remind me|Just tell me|I'm trying to remember|I forget|I'm blanking on] {indirect}."
  - "[so|hey|hi|btw|hmm,] [for|on|re] {event}, [anyone know|do we know|any idea|who can tell me] {indirect}?"
  - "[anyone|does anybody|who here would] [remember|know about] {event}? [trying to find out|need to know|wondering|can't recall] {indirect}."
  - "[Um, so|Yeah, so|Okay, so|So, uh,] {recap}, right, in {when}? {Asked}?"
  - "[Silly|Dumb|Possibly obvious|Probably easy] question, but [in|for|with] {event}, {asked}?"
  - "I was just [wondering|thinking|trying to remember], [with|for] {event}, [like, |you know, |]{asked}?"
  - "[quick q|q|small ask|sanity check|one more|lazy question] [on|re|about] {event} - {asked}?"
clipped:
  - "{Terse} for {event}?"
  - "[need|looking for|trying to find|can't find] the {terse} for {event}."
  - "[Re|re|Re:|about] {event}: {terse}?"
  - "{Terse} for {event}, please."
  - "{when} {name} {noun} ({who}): {asked}?"
  - "{name} {noun}, {who}, {when}. {Asked}?"
  - "{Noun} / {name} / {who} / {when}: {asked}?"
  - "{name} {noun} ({who}, {when}) - {asked}?"
searched:
  - "{name} {noun} {who} {when} {terse}?"
  - "{when} {who} {name} {noun} {terse}?"
  - "{noun} {who} {name} {when}, {terse}?"
  - "{terse}, {who} {name} {noun}, {when}?"
  - "{terse} - {name} {noun} {who} {when}?"
  - "{when} {name} {noun}, {who}: {terse}?"
  - "{name}, {who} {noun} {when} - {terse}?"
# `recap` is a clause that says what happened, in the documents' words or in others.
recalled:
  - "[In|Back in|During|Sometime in|At some point in] {when}[,|] {recap}. {Asked}?"
  - "I [remember|recall|gather|understand|heard|read|see] that in {when} {recap}. {Asked}?"
  - "[As I recall|Apparently|From what I gather|If memory serves|As far as I know|By all accounts], {recap}. [That was|This was|It was|This would have been] [in |]{when}. {Asked}?"
  - "[Think back to|Going back to|Rewind to|Cast your mind back to|This goes back to|It's about] {when}, when {recap}. {Asked}?"
  - "When {recap} ({when}), {asked}?"
  - "In {when}, when {recap}, {asked}?"
  - "[Remember|You know|Do you recall] [when|how|the time] {recap}, [back |]in {when}? {Asked}?"
  - "[There was a point|There was a stretch|I'm thinking of the time] in {when} when {recap}. {Asked}?"
  - "[Context|Background|Situation|What I know|The story so far]: {recap}, {when}. {Asked}?"
  - "[So|Okay, so|Apparently|Word is|It seems] {recap} - {when}, that was. {Asked}?"
  - "{when}: {recap}. {Asked}?"
  - "[Someone mentioned|A colleague says|My notes say|It came up] that [during|in] {when} {recap}. {Asked}?"
  - "[Here's what I remember|All I have is this|The gist is this|I only know the outline]: in {when}, {recap}. {Asked}?"
  - "[Something from|A question from|Digging into|Looking at] {when}, when {recap}: {asked}?"
placed: ["{role} [based in|in|from|out of] {place}"]
two:
  - "{one}, and {other}"
  - "{one}, and {other}"
  - "{one}? [And|Also,|And also,|Plus,] {other}"
  - "{one}? {Other}"
  - "{one}? [While you're there|While you're at it|For the same case|On top of that|Related to that], {other}"
several: ["{one}? [And|Also,|Finally,|Beyond that,] {other}"]

constrained:
  - "I need the details of {event}, [and only that one|not the similar ones|none of its look-alikes]. {Known}. {Asked}?"
  - "[Think of|Take|Find|Consider|Pull up] {event}. {Known}. {Asked}?"
  - "[We have had several like it|There are a few of these|These are easy to mix up|Others look much the same], but I mean {event}. {Known}. For that one, {asked}?"
  - "[This is|I'm asking|My question is] [specifically |only |]about {event}. [I know|I already have it|I've established|I can see] that {known}. {Asked}?"
  - "[Just|Only|Strictly] {event}, please. [To narrow it down|One detail I have|As a cross-check]: {known}. {Asked}?"
  - "[On|For|With] {event}, [I have part of the picture|I've found one piece|my notes are half done]. {Known}. [What I lack is|I still need|That leaves] the {terse}."
  - "[Careful, there are look-alikes|My search turns up near misses|Ignore any similar cases]: I want {event}. [It's the one where|In that one,|You'll know it because] {known}. [Tell me|Please find out|I'd like to know] {indirect}."
  - "In {when} {recap}. {Known}. [For that case alone|In that particular instance|Sticking to that one], {asked}?"
  - "{name} {noun}, {who}, {when} only. {Known}. {Terse}?"
# Each has a word by which a judge knows that the value may have changed.
conflicting:
  - "What is the [latest|most recent|current] {terse} for {event}?"
  - "[For|On|In] {event}, what {label} did we end up with?"
  - "[What|Which] {label} should I [go by|use|quote|put down] for {event}?"
  - "[Going by the latest word|As things last stood|According to the most recent update] on {event}, {asked}?"
  - "[I've seen more than one answer|The documents don't all agree|I get different answers depending on where I look] [on|about] {event}. What's the [latest|current] {terse}?"
  - "[latest|current|Most recent] {terse} for {event}?"
  - "{name} {noun} {who} {when}, [latest|current] {terse}?"
  - "In {when} {recap}. Where did the {label} [end up|land in the end|stand when last mentioned]?"
  - "[I don't want to quote anything stale|My notes may be out of date|Before I pass this on]: [on|for] {event}, what's the [latest|last] word on the {label}?"
project:
  - "One part of {project} was {event}. {Asked}?"
  - "[For|Under|On|Within] {project}, [walk me through|fill me in on|summarize|brief me on|give me the essentials of] {event}: {asked}?"
  - "I'm [writing the history of|putting together a recap of|taking over|new to|reading my way into|drafting a retrospective on] {project}. [For|In|With] {event}, {asked}?"
  - "[One piece|One strand|One chapter|Part] of {project} was {event}. [Tell me|I'd like to know|Please find out|Help me establish] {indirect}."
  - "[During|Over the course of|In the work on] {project}, {recap}. [That was|This was in|It dates from] {when}. {Asked}?"
  - "[Catching up on|Question on|Notes for|Gaps in my file on] {project}: I need the {terse} for {event}."
  - "[How did things go with|What's the story on|Can you piece together] {event}, under {project}? [Specifically|In particular|Mainly], {asked}?"
  - "In {when}, as part of {project}, {recap}. {Asked}?"
sequel:
  - "[And for|Then, for|After that, in|Moving on to|Next, on] {event}, {asked}?"
  - "[That was followed by|After it came|The project went on to|Later there was] {event}. {Asked}?"
  - "[I also need|Please add|Then give me] the {terse} for {event}."
  - "[Afterward|Following that|Further on], in {when}, {recap}. [There|For that part|In that case], {asked}?"
listing:
  - "[List|Go through|Round up|Pull together] all the {series} in {period}. For each one, which {role} was involved and {asked}?"
  - "[Across|For] all the {series} in {period}, [give|list|show] each {role} and the {label}."
  - "How many {series} did we have in {period}? For each, name the {role} and the {label}."
  - "[I need a table|Can I get a rundown|Please make a list|I'd like an overview] of our {series} in {period}, with {role} and {label} for every one."
  - "all {series} {period}, {role} and {terse} for each?"
  - "Which {role}s figured in the {series} of {period}, and in each case, {asked}? [Don't leave any out|I need the full set|Every one, please]."
  - "We had [several|a run of|a number of] {series} in {period}. [Taking them one by one|Case by case|For every one of them], who was the {role} and {asked}?"
ranking:
  - "[Of|Among|Across|Out of] all the {series} in {period}, which had the {extreme} {label}? [Name|Give me|I need] the {role} and the [value|figure]."
  - "[Comparing|Looking across|If you line up] the {series} in {period}, which {role} had the {extreme} {label}, and what was it?"
  - "{extreme} {label} among {series} in {period}, with {role} and figure?"
  - "We had [several|a few] {series} in {period}. Where was the {label} {extreme}? [Tell me|Say] which {role}, and the number."
  - "[I'm after|Find|Pick out] the {extreme} {label} of any of our {series} in {period}, and the {role} it goes with."

# The company as a whole.
company:
  - "{Asked}?"
  - "{Asked}?"
  - "[In a few sentences|In broad terms|Briefly|Big picture|For a newcomer], {asked}?"
  - "[I've only just joined|I'm new here|I'm writing an introduction for new colleagues|I have to present us to a visitor|A candidate asked me this]. {Asked}?"
about_business: ["what does {company} do, and what does it operate", "what business is {company} in, and what does it run"]
about_mission: ["what is {company}'s mission", "what does {company} see as its purpose"]
about_money: ["how does {company} [make|earn its] money", "where does {company}'s revenue come from"]
about_rivals: ["how does {company} stand against its competitors", "where does {company} win and lose against the competition"]
about_goals: ["what are {company}'s goals for the year", "what does {company} want to achieve this year"]
about_products: ["what products and services does {company} offer", "what can a customer get from {company}"]
about_customers: ["what does {company} say about the customers it serves", "who are {company}'s customers, and how does it stand toward them"]
about_offices: ["where does {company} have its offices", "where is {company} located"]
about_values: ["what are {company}'s values", "which values does {company} work by"]
about_history: ["what is the history of {company}", "how has {company} developed since it was founded"]
about_heading: ["what does {company} say about its {heading}"]
about_head:
  - "who heads {company}'s {department} department, and which areas does it cover"
  - "what does the {department} department look after at {company}, and who is in charge of it"
about_area:
  - "which department at {company} looks after {area}, what else does it cover, and who heads it"
  - "{area} comes under which of {company}'s departments, who runs that, and what are its other areas"
about_division:
  - "how is the work at {company} divided between the {one} and {other} departments"
  - "which areas does {company}'s {one} department look after, as opposed to {other}"
about_areas: ["which areas does each of {company}'s departments look after"]
about_heads: ["what departments does {company} have, and who heads each"]
about_initiative:
  - "what is the aim of the {initiative} initiative, and which projects belong to it"
  - "which projects make up the {initiative} initiative, and what is it meant to achieve"
about_codenames: ["what do people at {company} mean by {one} and by {other}", "what do the names {one} and {other} refer to at {company}"]

# What is said around a question. It is about the asker and never about the story, so it is true of any story. It has
# no kind's noun, no attribute's label, no figure, and no word that asks for a newer or an older value.
reason:
  - "I'm [drafting|finishing|proofreading|updating|assembling|fact-checking|polishing|revising] {paper}."
  - "I'm [working on|halfway through|stuck on|wrapping up] {paper} [for|that goes to] {reader}."
  - "[This is|It's|Asking] for {paper}[ I'm writing| I have to hand in| I promised| I'm behind on|]."
  - "{Reader} [asked me|wants to know|put this to me|was curious|raised it], and {excuse}."
  - "{Reader} [asked me this|put this to me|raised it], and I [drew a blank|couldn't say|had no answer|had forgotten]."
  - "I [owe|promised|have to send|said I'd get] {reader} {paper}."
  - "{Excuse}, and {need}."
  - "{Need}, and {excuse}."
  - "{Excuse}."
  - "[There's a gap|I left a blank|I have a question mark|There's a hole|One line is unfinished] in {paper}[ I'm preparing| on my desk| I'm editing|]."
  - "[I have|I'm preparing for|I'm heading into|I need to be ready for] {occasion}[ shortly| tomorrow| this afternoon| later today| soon|]."
  - "[This may come up|I expect to be asked|I'd like to have it handy|It could be raised] [at|in|during] {occasion}."
  - "[Ahead of|Before|In time for] {occasion}, {need}."
paper:
  - "[a handover|a briefing|a background|an internal] [note|memo|document]"
  - "[a one-page|a short|a written|a quarterly|a departmental] [summary|recap|digest|roundup]"
  - "[some slides|a slide deck|a presentation|talking points|speaker notes]"
  - "[a wiki entry|a help page|a reference sheet|a cheat sheet|a fact sheet]"
  - "[a lessons-learned piece|a retrospective|a chronology|a worked example|a look-back]"
  - "[a spreadsheet|an index|an appendix|a comparison table|a newsletter item]"
reader:
  - "my [manager|director|boss|team lead|mentor|successor|deputy|desk neighbor]"
  - "[a new colleague|our intern|a teammate|a new starter|someone down the hall|a coworker]"
  - "[the leadership group|the steering committee|our working group|another department|the person covering for me]"
occasion:
  - "[a planning|a staff|a catch-up|a handover|a department|a steering] [meeting|session|call]"
  - "[my one-on-one|our stand-up|a check-in|an all-hands|a debrief|a lunch-and-learn|a retrospective]"
excuse:
  - "I [wasn't involved|wasn't copied in|was on leave|was on another team|hadn't joined yet|was traveling|was busy elsewhere] [at the time|back then|when it happened]"
  - "my [notes are|memory is|recollection is] [patchy|no help|unreliable|fuzzy|sketchy|a mess]"
  - "I [can't find|have misplaced|never saved|can't open|didn't bookmark] [the thread|my notes|the link|my copy]"
  - "[my searches keep|my inbox search keeps|scrolling keeps] turning up [the wrong things|noise|too much|everything else]"
  - "I only [heard about it secondhand|skimmed it|caught part of it|know it by hearsay|saw it in passing]"
  - "I'm [on my phone|away from my desk|between meetings|on a train|short on time|covering for someone]"
need:
  - "I'd rather not [guess|rely on memory|bother anyone|get it wrong|make something up|ask around]"
  - "I [want|need|would like] to [get the facts straight|be accurate|quote it correctly|double-check|be sure of my ground|close this out]"
  - "I'm [expected|supposed|meant] to [know this|have an answer|report back|explain it|follow up]"
  - "[I've inherited|I've been handed|I'm picking up|I'm archiving] [the file|the paperwork|this area|the loose ends]"
reason_money:
  - "I'm [reconciling|checking|totting up|entering] [some figures|the numbers|dollar amounts] for {paper}."
  - "[The money column|One dollar figure|A cell] in my [spreadsheet|workbook|model] is [still |][empty|blank|a guess]."
  - "I'd like a [benchmark|reference point|ballpark from real life] for my own [planning|sums|forecasting]."
reason_quantity:
  - "I [need|want] [a hard number|the actual figure|something exact] for {paper}."
  - "I'm [charting|tabulating|comparing] [a few of these|cases like this], and [this number is missing|I lack this data point]."
reason_date:
  - "I'm [laying out|drawing up|reconstructing|checking] a [timeline|chronology|sequence of events] for {reader}."
  - "[Dates never stick with me|I'm hopeless with dates|My own calendar is no help|I never noted the day]."
reason_person:
  - "I [want|need|would like] to know [whom to ask|whose door to knock on|who to talk to|where to send my questions]."
  - "[I'm bad with names|I'd hate to name the wrong person|I have to put a name on a form|I'm still learning who does what]."
reason_name:
  - "[The form I'm filling in|Our filing scheme|My spreadsheet] [wants|insists on|has a field for] the exact [code|identifier]."
  - "I [can't look anything up|can't file my notes|can't link the records] without the [code|identifier]."
reason_clause:
  - "I'd like to [explain|describe|retell] it [properly|accurately|in plain words] to {reader}."
  - "I [have|know] the [headline|outline|bare bones] but not the [substance|specifics|detail]."
reason_informal:
  - "[Not work, sorry|Nothing important|Purely out of curiosity|Just being nosy|Off topic, I know]."
  - "I'm [thinking of organizing|tempted to run|hoping to copy] something [similar|like it|along those lines]."
  - "[It came up over lunch|We were reminiscing|I missed the fun|I'm writing a bit on office life|I have a friendly bet riding on this]."
# `author` gave the answer, in a document that is `where`.
hint:
  - "I [think|believe|seem to recall|have a feeling] {author} [mentioned|covered|explained|went over] this[ {where}|]."
  - "[If it helps|For what it's worth|One clue|To narrow things down], {author} [commented on it|had the answer|brought it up] {where}."
  - "I [remember|recall|noticed] {author} [mentioning|going over|covering|explaining] it[ {where}|]."
  - "[Try|Start with|Look for|Maybe check] what {author} [said|reported|shared] {where}."
  - "[I'd ask|Normally I'd ping|I could chase] {author}, who [would know|had the details], but [this is quicker|I hate to interrupt|thought I'd try here]."
  - "[Pretty sure|I'm fairly certain|My hunch is|I suspect] it [came from|was shared by] {author}[, {where}|]."
  - "[Probably|Likely|Should be] something {author} [said|noted|passed along] {where}."
where_slack: ["[in chat|in a chat thread|in one of the channels]"]
where_gmail: ["[by email|in an email thread|over email]"]
where_fireflies: ["[on a call|in a meeting|in a recorded meeting]"]
where_linear: ["[on a ticket|in the issue tracker]"]
where_jira: ["[on a ticket|in a ticket]"]
where_github: ["[on a pull request|in a pull request]"]
where_hubspot: ["[in the account notes|on the account record]"]
where_confluence: ["[on a wiki page|in the wiki]"]
where_google_drive: ["[in a shared document|in a shared file]"]
greeting: ["[Hi|Hello|Morning|Hi there|Hey|Good afternoon|Me again|Sorry to bother you|Hoping you can help]."]
closing:
  - "[Thanks|Thank you|Many thanks|Thanks in advance|Much appreciated|No rush|Cheers]."
  - "[A short answer|One line|A sentence or so] [is fine|will do|is plenty|is all I need]."
  - "[Please|If you can,|Ideally,] [point me to the source|say where you found it|cite the document|include where it's written]."
