# Phrases for pull requests that change settings, code or a written procedure. They state nothing about the story.

report:
  - "For reviewers: {text}"
  - "For the record, {text}"
  - "Not visible in the diff, but {text}"
  - "So it's in the history, {text}"
  - "[FYI|For reference], {text}"
  - "While you read this, note that {text}"
  - "In case it helps the review, {text}"
  - "From my notes: {text}"
  - "For anyone who lands here later, {text}"
  - "[Checked|Looked it up], and {text}"
  - "Relevant detail: {text}"
  - "Worth [stating|recording] here: {text}"
  - "To save you a click, {text}"

commit:
  - "I'll {action}."
  - "Separately, I'll {action}."
  - "Outside this PR, I'll {action}."
  - "Follow-up for me: {action}."
  - "Will {action}[| as well]."
  - "I'll {action} and comment here."
  - "Still on my list: {action}."
  - "Noting that I need to {action}."
  - "Leave it to me to {action}."
  - "I'm also going to {action}."
  - "Not part of the diff, but I'll {action}."
  - "Next I'll {action}."
  - "I can {action}, that's no trouble."

request:
  - "{You}, [can|could] you {action}?"
  - "Apart from the review, {you}, could you {action}?"
  - "{You}, please {action} when you can."
  - "While you're in here, {you}, can you {action}?"
  - "Would you {action}, {you}?"
  - "One ask, {you}: {action}."
  - "{You}, are you OK to {action}?"
  - "Not a blocker, {you}, but could you {action}?"
  - "It'd help if you could {action}, {you}."
  - "Can I leave it to you to {action}, {you}?"

cite:
  - "[Context|Background]: {ref}"
  - "[Refs|See] {ref}"
  - "Follows from {ref}"
  - "The reasons are easier to follow after reading {ref}"
  - "Earlier discussion is in {ref}"
  - "Related to {ref}"
  - "Reviewers may want {ref} open too."
  - "More history in {ref} if you want it."

project:
  - "Part of {project}."
  - "This change belongs to {project}."
  - "One of the pieces of {project}."
  - "Falls under {project}."
  - "Raised as part of {project}."
  - "For tracking, this is {project} work."

locate:
  - "{Party} is based in {place}[|, for context]."
  - "For reference, {party} is in {place}."
  - "({Party} works out of {place}.)"
  - "In case you don't know them, {party} is located in {place}."
  - "Side detail: {party} is based in {place}."

ask:
  - "Question: {text}"
  - "Not blocking, just curious: {text}"
  - "{You}, {text}"
  - "Can't tell from the diff. {Text}"
  - "Before I finish reading, {text}"
  - "I don't know this area well, so {text}"
  - "For my own understanding, {text}"
  - "Slightly beyond this change, but {text}"

object:
  - "One concern: {text}"
  - "The diff reads fine, but {text}"
  - "I'm hesitant here. {Text}"
  - "Bigger than a nit: {text}"
  - "Might be wrong, but {text}"
  - "Raising this before it goes in. {Text}"
  - "Not about any one line: {text}"

acknowledge:
  - "Got it."
  - "Thanks[|, {you}]."
  - "Ah, OK."
  - "Noted."
  - "Understood, thanks."
  - "OK, that's clear."
  - "Thanks for the context."
  - "I see."
  - "That helps."
  - "Ack."
  - "Good to know."
  - "Right, I follow."
  - "Thanks for explaining."
  - "That answers my question."
  - "Useful, thanks."
  - "Will keep that in mind."
  - "OK, resolving this thread."

accept:
  - "Will do."
  - "Sure."
  - "Yep, on it."
  - "Can do."
  - "OK, I'll take that."
  - "Yes, will ping you after."
  - "No problem."
  - "Sure, I'll handle it separately."
  - "Happy to."
  - "Added to my list."
  - "Yes, leave it with me."
  - "OK, doing it next."

decide:
  - "Thanks for raising it."
  - "OK, resolving this thread."
  - "[OK, thanks|Thanks, {you}]."

nit:
  - ["Nit: typo [on this line|in the heading].", "Fixed[|, thanks]."]
  - ["Could this name be more specific?", "Renamed.", "Better, thanks."]
  - ["Stray blank line.", "Removed."]
  - ["Is this comment still true?", "Not quite. Rewrote it."]
  - ["This sentence is hard to follow.", "Split it up, see if that reads better."]
  - ["Indentation is off here.", "My editor did that. Fixed."]
  - ["Do we need this line?", "No, leftover from a draft. Gone."]
  - ["Can you spell out the abbreviation?", "Done."]
  - ["Optional: sort these.", "Sorted."]
  - ["This repeats the part above.", "Good catch, merged them."]
  - ["An example would help here.", "Added a short one."]
  - ["Did you mean to include this file?", "Nope. Taking it out."]
  - ["Capitalization doesn't match the rest.", "Made it consistent."]
  - ["Link goes to the wrong section.", "Oops. Updated."]
  - ["Why the reorder?", "So it reads in the order you'd do it.", "OK, keep it."]
  - ["I'd put this nearer the top.", "Moved."]
  - ["Could the title say more about what changes?", "I'd rather keep it short, the description has the rest.", "Fine."]
  - ["Missing period.", "Fixed, and one more further down."]
  - ["This could be its own PR.", "True, but it's tiny. OK to leave?", "Sure."]
  - ["Please add a note on why.", "Added a line."]
  - ["Long line, can you wrap it?", "Wrapped."]
  - ["There's a to-do left in here.", "Already done, I forgot to delete it."]
  - ["Is this required or optional?", "Optional. It says so now."]
  - ["We use a different word for this elsewhere.", "Switched to match."]
  - ["Double space.", "Fixed, thanks."]
  - ["What does \"it\" refer to here?", "Fair, I've named it."]
  - ["Would a list be easier to scan?", "Tried it, and yes. Changed."]
  - ["Mixed quote styles.", "Picked one."]
  - ["The old name is still used further down.", "Missed that one, thanks."]
  - ["I'd drop \"simply\".", "Dropped."]
  - ["Lots of whitespace changes in this file.", "Sorry, auto-format. Hide whitespace and it's small."]
  - ["Personal taste, but I liked the old wording.", "I'll keep mine unless you feel strongly.", "I don't."]
  - ["Does the order matter here?", "No, it's only for reading."]
  - ["Step numbers skip one.", "Renumbered."]
  - ["Can this be shorter?", "Cut it down a bit."]
  - ["Unclosed bracket.", "Closed. Thanks for reading so carefully."]

approve:
  - "LGTM[|, thanks]."
  - "Looks good[| to me]."
  - "Approved."
  - "Fine by me."
  - "Good to merge."
  - "Thanks, {you}. Approving."
  - "Nothing blocking from me."
  - "Clear and easy to follow. Approved."
  - "Happy with this."
  - "Merge when you're ready."
  - "Reads well, go ahead."
  - "[Went through|Read|Checked] [each file|every commit|the whole diff], [all fine|no concerns]."
  - "Does what it says."
  - "OK from my side."
  - "[Had|Took] [another|a second|a last] look, [and I'm good with it|no objections|ship it]."
  - "Approving the [parts|files] I know. The rest [looks|seems] [sensible|reasonable|fine]."

chores_heading: ["[Also|Drive-bys|Tidying|Extras|Unrelated|In passing|Housekeeping|Chores|Riding along|Cleanup]"]
context_heading: ["[Context|Status|Background|Bigger picture]"]
rollout_heading: ["[Rollout|Merging|After merge|Risk]"]
reading_heading: ["[For reviewers|Review notes|How to review|Notes]"]
later_heading: ["[Not in this PR|Follow-ups|Still to do|Afterward]"]

summary:
  - "[Promised|Mentioned|Described] to {colleague} on {day}."
  - "{You}, [picked|chose|tagged] you as [reviewer|first reader], [since|because] {colleague} is [swamped|away|traveling]."
  - "[Rebased|Refreshed|Retested] {lately}, [no conflicts|cleanly|nothing lost]."
  - "[Companion|Follow-on|Counterpart] to the {org} [ticket|thread|discussion] in {area}."
  - "[Out of|No longer a|Promoted from] draft, {you}, [have at it|fire away|comments welcome]."
  - "[Split|Carved|Peeled] [off|away from] my [bigger|sprawling|long-lived] `{dashed}` branch."
  - "[Written|Built|Put together] [between meetings|during a quiet afternoon|while pairing] {lately}."
  - "[Groundwork|Scaffolding|Plumbing] [around|for] {thing}, [requested|suggested|sketched] by {colleague}."
  - "[Dull|Unglamorous|Routine] but [necessary|useful|overdue] {name} [work|edits]."
  - "[Sending|Opening|Pushing] this [before|ahead of] [my day off|{day}'s sync|a long meeting], {you}."
  - "[Cc|FYI] {boss}, [no review needed|for awareness|who asked {venue}]."
  - "[Second|Another|Fresh] [pass|attempt|take], [after|following] {colleague}'s [comments|feedback|objections] {lately}."
  - "[Should be|Hopefully|With luck,] [a short|a quick|an easy] [read|review], {you}."
  - "[Touches|Covers|Concerns] {thing} [only|alone], not {sibling}."
  - "[Supporting|Assorted|Small] {name} [changes|edits|updates] [for|from|around] the {org} {noun}."
  - "[Collects|Bundles|Gathers] [what I touched|my edits|the loose ends] [in|on|around] {thing} since {day}."
  - "[What|The bits] {colleague} and I [paired on|sketched|went through] {lately}, [tidied up|cleaned up|now reviewable]."
  - "[Replaces|Supersedes|Redoes] my [draft|earlier branch|first attempt] from {day}, [rebased|decluttered|slimmed down]."
  - "{You}, [here's|this is] the {name} [PR|branch|diff] I [mentioned|promised|warned you about] {venue}."
  - "[Ready|Open|Up] for [review|comments|a look], [ideally|hopefully|if possible] {soon}."
  - "[Repo|Repository|Our] side of the {org} {noun}[, nothing clever|, as discussed|]."
  - "[Smaller|Tamer|Simpler] than [it looks|it sounds|expected], {you}."

rollout:
  - "[Planning|Aiming|I'd like] to merge [once approved|after review|when checks pass], [while|when] {colleague} is [around|online|at work]."
  - "[Reverting|Undoing|Backing out] this [PR|branch] is [a single commit|one step|a plain revert], [with nothing to clean up|no data involved|nothing stored changes]."
  - "(system) [Goes|Ships|Deploys] to [staging|the test environment] first, [then|and then] out [with the next regular deploy|by the usual pipeline]."
  - "(system) [Needs|Requires] a [restart|reload] of `{dashed}` to [pick up|read] [the settings|new config], which the deploy does [anyway|by itself]."
  - "[Nothing|No file] [belonging to|shared with|used by] {sibling} is [touched|edited|affected]."
  - "[Anyone|People] with [an open|a local] branch [on|touching] {guide} [may|will probably] [need to rebase|hit a small conflict]."
  - "I'll [post|leave] a [note|line|heads-up] [in the team channel|for {boss}|for the {area} folks] [after merging|once it's in]."
  - "(system) I'll [watch|tail|keep an eye on] the `{dashed}` [logs|dashboard] [for a while|closely] [afterward|once it's out]."
  - "[Please|Best to] squash on merge, the [commit messages|early commits] [are mostly \"wip\"|aren't worth keeping]."

reading:
  - "[Ideally|Best] [read|reviewed] [commit by commit|in commit order|with whitespace hidden], [since|as] [some lines only moved|the first one is just formatting]."
  - "{You}, [I'd most like|I mainly want|I could use] your [eyes on|opinion of|take on] the [naming|wording|first item|last item]."
  - "I [don't know|am new to|rarely touch] this [corner|part] of {area}, so [say|tell me] if I've [missed|ignored|broken] a convention."
  - "{Colleague} [saw|skimmed|looked at] an [early|earlier] [version|draft] {lately}, but [not the latest commits|hasn't reviewed it properly]."
  - "[Happy|Glad|Willing] to [split this up|drop any item|move the tidying elsewhere] if [it's too much at once|you'd prefer|it slows review]."
  - "I [copied|borrowed|followed] the [layout|structure|pattern] [used for|from] {sibling}, [warts and all|for consistency|rather than invent one]."
  - "I [left|kept] the [older|surrounding|neighboring] [entries|sections|names] [alone|as they were], [though they could use a pass|to keep the diff small]."
  - "[No|There's no] [hurry|rush], I'm [on|busy with] {sibling} [until|through] {day}."

note:
  - "[General|Standing] {area} [note|reminder|advice]: {Text}"
  - "For [reviewers|readers] [new to|outside] {area}: {Text}"
  - "[About|On] {area} [generally|in general]: {Text}"

