# Phrases for wiki pages and drive documents. They fit any story and state nothing about it.
# sections.yaml and procedures.yaml have the longer material.

title_minutes:
  - "[Meeting notes|Notes|Minutes|Working session|Catch-up notes]: {event}"
  - "{Event} ([meeting notes|minutes|notes from our catch-up])"
title_status:
  - "[Status|Update|Status update|Progress note|Where we are]: {event}"
  - "[Update on|Status of|Latest on] {event}"
title_faq:
  - "[FAQ|Q&A|Questions and answers]: {event}"
  - "[Questions about|What people ask about] {event}"
title_runbook:
  - "[Runbook|Working guide|Playbook|Procedures] for {event}"
  - "{Event}: [steps and checklists|runbook|how-to]"
title_handover:
  - "[Handover|Handover notes|Cover notes|Briefing for cover]: {event}"
  - "[Picking up|Covering] {event}"

purpose_plan:
  - "{Me} [wrote|drafted|prepared] this for {who} and [others|colleagues|anyone] [joining|helping with|new to] the {noun}."
  - "Please send [comments|corrections|objections] to {me} by {day}."
  - "This [goes|is going] to {forum} once {who} has [read|checked|been through] it."
  - "{Boss} asked to have the {noun} [written down|set out|explained] in one place."
  - "{Who} has [seen|read|commented on] an earlier [draft|outline], and {boss} [has not|gets it next]."
purpose_report:
  - "{Me} [compiled|assembled|wrote] this from the [thread|messages] in {channel} and [notes kept by|a talk with] {who}."
  - "This is the [record|write-up|version] to [keep|file|cite], [replacing|superseding] [loose|earlier|scattered] [notes|drafts]."
  - "[Written|Kept|Meant] for whoever [handles|runs|inherits] [the next|a similar|another] {area} {noun}."
  - "{Who} [checked|read] this against [our correspondence with {contact}|the entries on {board}]."
purpose_status:
  - "This [saves|replaces|stands in for] [a spoken update|a verbal report|{me}'s slot] at {forum}."
  - "{Boss} asked for [something in writing|a written update] before {day}."
  - "{Me} [will post|will write|expects to post] the next update {soon}[, or earlier if something moves|]."
  - "[Written|Put together] by {me}, with [input|additions|figures] from {who}."
purpose_minutes:
  - "{Me} took [these|the] notes, and {who} [has checked them|may have more to add|filled in a gap or two]."
  - "[Apologies from|We met without] {colleague}, who [gets a copy|will read these notes|had a clash]."
  - "We [met|talked|stayed on] after {forum} and [went over|discussed|talked through] the {noun}."
  - "[Send|Give] {me} [corrections|amendments|additions] {soon}."
purpose_faq:
  - "{Who} [collected|gathered|picked out] the questions below from {channel}."
  - "These are the questions that {me} [has been asked|keeps getting|hears] about the {noun}."
  - "If yours isn't [here|below|covered], [ask|post it] in {channel} and {me} will add it."
  - "[Most|Several|Many] of these [came up|were raised|surfaced] at {forum}."
purpose_runbook:
  - "The steps below are for anyone in {area} who [has a part in|is helping with|picks up] the {noun}."
  - "{Who} [walked through|tried|followed] these steps {lately} and [found no gaps|added what was missing]."
  - "If a step doesn't match what you see, stop and ask {me} or {who}."
  - "This [pulls together|collects|gathers] the [checklists|instructions] from {store} that apply to the {noun}."
purpose_handover:
  - "{Me} [will be|is] [away|out|tied up elsewhere] for a [while|stretch|spell], and {who} is [covering|standing in]."
  - "This is what {who} [needs|would need] to [carry on with|look after|answer for] the {noun} without {me}."
  - "{Boss} asked that the {noun} not [depend on|rest with] {me} alone."

attendees:
  - "[Present|Attendees|Attending|In the meeting]: {names}"

minuted:
  - '{Asker} [asked|wanted to know]: "{Question}" {Me}: "{Answer}"'
  - "[Question from|Raised by|From] {asker}: {Question} [Answer|Reply] from {me}: {Answer}"

other_business:
  - '{Who}: "{Text}"'
  - 'From {who}: "{Text}"'
  - '{Who} [added|mentioned|noted]: "{Text}"'

cite:
  - "[Earlier discussion|Earlier record|Background|Previous notes|What came before|For the history]: {ref}"
  - "{ref} ([earlier|background|older material|read this first|where it was last discussed])"
  - "{ref}"

project:
  - "This [work|{noun}] [is part of|belongs to|comes under|sits within] {project}."
  - "We [track|report|count] [this|the {noun}] under {project}."
  - "The {noun} is [one piece|one strand|a part] of {project}."

aim:
  - "The {noun} [is part of|belongs to|comes under|sits within] {project}, which [aims|is meant|was set up|exists] to {goal}."
  - "We [track|report|count] this under {project}, [whose goal is|our effort|which we started] to {goal}."
  - "{Project}, [to which this belongs|which includes this {noun}], [is meant|aims|sets out] to {goal}."

locate:
  - "{Party} [is based|is located|has its office] in {place}."
  - "{Party} [operates|works] out of {place}."
  - "{Contact} and the others at {party} are in {place}."

describe:
  - "{Thing} {is} {described}."
  - "For [anyone outside {area}|readers from other teams|newcomers], {thing} {is} {described}."
  - "By {thing} we mean {described}."
  - "The {noun} concerns {thing}, {described}."

alias:
  - "{Thing} {is} also [known as|called|referred to as] {aliases}."
  - "[Older notes|Some teams|Some people|People in {area}] say {aliases} and mean {thing}."
  - "[Search results for|Pages that mention] {aliases} [also refer to|are also about] {thing}."

neighbors:
  - "The {area} area also [covers|includes|takes in] {names}, which this page [leaves aside|does not go into]."
  - "For {names}, see the [other|separate] pages in {store}."
  - "[Within|In] {area}, {thing} {is} [listed|filed|grouped] [with|alongside] {names}."

lore:
  - "[From|Copied from|As given in] the [handbook|company overview|onboarding notes|staff guide]: {text}"
  - "[General|Standard] background on {company}, for [new colleagues|readers outside {area}]: {text}"

measures:
  - "{Who} [pulled|took|copied] these {lately}. They [cover|describe] {area} as a whole."
  - "These are the [regular|standing|usual] {area} figures, [for context|as shown at {forum}]."
  - "The figures [come from|are copied from] the {area} sheet in {store}."

people_role:
  - "Answers day-to-day questions"
  - "Reads drafts"
  - "Sets up the meetings"
  - "Keeps {board} current"
  - "Gathers the figures"
  - "Follows up on open items"
  - "Kept informed"
  - "Knows the background on {thing}"
  - "Passes updates to the team"
  - "Files the paperwork"
  - "Gives a second opinion"
  - "Keeps an eye on {channel}"

heading_summary: ["[Summary|Overview|In brief|At a glance|The short version|Main points|TL;DR]"]
heading_background: ["[Background|Context|About {thing}|Background on {thing}]"]
heading_company: ["[About {company}|Company context|For new colleagues|Wider context]"]
heading_facts: ["[Details|Specifics|What we know|Key details|Where things stand|Current position]"]
heading_questions: ["[Questions|Questions and answers|FAQ|Common questions|Q&A|What people have asked]"]
heading_discussion: ["[Discussion|Points raised|What came up]"]
heading_other_business: ["[Other business|AOB|Also mentioned|Around the table]"]
heading_concerns: ["[Concerns|Concerns raised|Objections|Reservations|Pushback]"]
heading_actions: ["[Next steps|Actions|Action items|To do|Follow-ups|What happens next]"]
heading_measures: ["[Numbers|Measures|Metrics|Latest figures|{Area} figures]"]
heading_related: ["[Related|See also|Links|References|Related documents]"]
heading_people: ["[People|Who is involved|Contacts|Who to ask|Working group]"]

everyday:
  - "[What follows|The material from here on] [concerns|covers|describes] {thing} [day to day|in ordinary times], [apart from|regardless of] the {noun}."
  - "[Everyday|Routine|Normal] work on {thing} [carries on|continues] [alongside|whatever happens with] the {noun}, so the standing [guidance|advice] is [copied|repeated] here."

# Before general guidance, on a page about work that is over, or nearly.
standing:
  - "This is [standing|general|our usual] [guidance|advice], [kept|repeated|copied] here for [the next|a future|any similar] {noun}."
  - "[What follows|The guidance below] [applies to|holds for|is written for] any {noun} in {area}, and is [kept|included] for [next time|reference]."

provenance:
  - "[Started|Begun|Outlined] {lately} from {who}'s [notebook|bullet points|rough draft|voice memo]."
  - "[Headings|Layout and tone|Structure and headings] [borrowed|copied|adapted] from {colleague}'s {area} template."
  - "[Questions|Queries|Quibbles] go to {me}, or [failing that|otherwise|in a pinch] to {who}."
  - "[Printed|Downloaded|Emailed] copies [go stale|date quickly|fall behind], so [prefer|trust|bookmark] this one."
  - "{Who} [proofread|skimmed|sanity-checked] the [text|page] {lately}[, with small edits|, without objections| and trimmed it]."
  - "[Busy|Hurried|Casual] readers can [stop after|stick to|make do with] the [opening|first] [section|paragraphs]."
  - "[Suggest|Propose|Mark] [edits|changes|corrections] [inline|in the margin|as comments], and {me} will [merge|review|go through] them."
  - "{Boss} [prefers|likes|asked for] [plain wording|short paragraphs|few acronyms], [hence|which explains] the style."
  - "[Thanks|Credit] to {who} and {colleague} for [digging out|locating|supplying] [old emails|the paperwork|background]."
  - "[Opinions|Judgments|Interpretations] here are {me}'s [own|alone] unless [attributed|marked otherwise|someone is named]."
  - "[Pinned|Linked|Announced] in {channel} {lately}[, for anyone curious| by {who}|]."
  - "[Attachments|Originals|Source files] [sit|live|stay] in {store}, [under|labeled|tagged] {org}."
  - "[Jargon|Shorthand|Terminology] follows {area} [usage|custom], and {who} can [translate|explain|decode] it."
  - "{Me} [tidied|reorganized|shortened] this after {who} [got lost in|queried|struggled with] [an early|the first|a longer] draft."
  - "If nobody [objects|comments] by {day}, the wording [stands|is taken as agreed|stays as it is]."
  - "[Save|Keep|Hold] [disagreements|doubts|longer arguments] for {forum}."
  - "[Personal|Private|Sensitive] [details|remarks|matters] are [deliberately|purposely] [omitted|left out|kept elsewhere]."
  - "{Colleague} [wanted|requested|suggested] something [linkable|searchable|quotable] [instead of|in place of] [a slide deck|another thread|a meeting]."
  - "[Memory|Recollection] [fills|covers] [a few|some|small] gaps, so {who} [may|might] [remember|recall] [bits|details] differently."
  - "{Who} [suggests|recommends|advises] reading this [top to bottom|in order|on a big screen]."
  - "[Newcomers|Recent joiners|Visitors] to {area} [may want|might like|can ask for] a [walkthrough|briefing|chat] with {who} first."
  - "[Typed up|Dictated|Assembled] [between meetings|on a quiet afternoon|while traveling], so [expect|forgive|excuse] [rough edges|uneven polish|terse patches]."
  - "{Me} [maintains|owns|curates] this page, with {who} [as deputy|helping|editing occasionally]."
  - "[Watch|Follow|Subscribe to] the page [for|to get] [edits|later revisions|updates], as {me} won't [email|announce] each one."
  - "[Quoting|Excerpting|Summarizing] this [elsewhere|in slides|for {boss}] is [fine|welcome], [with a link back|if you name the source]."
  - "[Much|Some|Part] of the [wording|phrasing|text] [began as|comes from|grew out of] {me}'s [replies|emails|messages] to {who}."
