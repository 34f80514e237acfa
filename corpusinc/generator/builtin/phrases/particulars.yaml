# Small specifics for meetings, tickets and pull requests. Each list is a slot, drawn once for a matter.
# {stem} and {dashed} are the thing's name as code spells it, and {ext} is the repository's language.

lately: ["on {day}", "last {day}", "yesterday", "the other day", "last week", "earlier today", "on {day} [morning|afternoon]", "a few days back", "late on {day}"]
soon: ["tomorrow", "on {day}", "by {day}", "before {day}", "next week", "on {day} [morning|afternoon]", "later today", "first thing {day}", "next {day}"]
venue:
  - "[at|after] [standup|the team meeting|our weekly meeting|the planning meeting]"
  - "in [the kitchen|the hallway|the elevator|the parking lot]"
  - "[over|at] [lunch|coffee]"
  - "in [my one-on-one|a side chat|the team channel|another meeting]"
  - "on [another call|a team call]"
# Never a name, since a template can have {colleague} or {boss} as well.
someone:
  - "one of the [new hires|team leads|interns|temps|supervisors|part-timers]"
  - "[someone|somebody|a colleague] [from|in] [finance|another team|the other office|the next department]"
  - "[our newest|a fairly new|a longtime] [teammate|colleague]"
# Someone at the counterpart.
theirs:
  - "my [manager|director|deputy|counterpart in finance|department head]"
  - "our [office manager|coordinator|administrator|team lead|operations manager]"
  - "[a colleague|one of my colleagues|someone on my team]"
paper: ["[cheat sheet|one-pager|quick guide|how-to|overview page|reference card|walkthrough|starter guide]"]

file:
  - "`{stem}/[handlers|service|client|models|runner|worker|store|helpers|views|jobs|events|state|api|core|hooks|tasks].{ext}`"
  - "`[src|lib|app|internal]/{stem}.{ext}`"
  - "`[core|admin|common|server|web|jobs|cli]/[handlers|loader|router|render|context|registry|formatters|queries|session|bootstrap|summary|forms].{ext}`"
  - "`[src|lib|app|pkg]/[entries|history|options|labels|lookup|status|reports|accounts|payloads].{ext}`"
  - "`{stem}_[utils|types|setup|main|admin].{ext}`"
spec:
  - "`[tests|test|spec]/{stem}_[smoke|unit|edge|config|flow|input|output]_test.{ext}`"
  - "`{stem}/[service|client|models|runner|store|helpers]_test.{ext}`"
  - "`[tests|test|spec]/[loader|router|render|history|options|lookup|status|reports|forms|startup]_test.{ext}`"
guide:
  - "`[docs/|handbook/|][runbook|getting-started|operations|contributing|support-notes|how-it-works].md`"
  - "`[docs|runbooks|handbook|notes]/{dashed}.md`"
  - "`{dashed}/[README|SETUP|OPERATIONS|FAQ|HOWTO|NOTES].md`"
  - "`docs/{dashed}-[guide|steps|overview|faq|basics].md`"
config:
  - "`[config|settings|deploy|env]/{dashed}.[yaml|toml|json]`"
  - "`{dashed}/[defaults|staging|base|local|production].[yaml|toml]`"
sheet: ["`[data|lists|tracking|reference]/{dashed}-[index|list|map|register|table].csv`"]
script: ["`[scripts|bin|tools]/{dashed}[-helper|-admin|-tool|-ops|-cli|][.sh|]`"]
key:
  - "`{stem}.[verbose|dry_run|strict|preview|trace|show_hints|debug_output|read_only|extra_checks]`"
func:
  - "`[load|build|parse|format|resolve|collect|render|validate|merge|fetch]_[settings|summary|entry|payload|status|options|label|history|request|result]`"
field: ["`[updated_at|created_by|display_name|source_id|status|notes|region|external_ref|category|last_seen|locale|contact_email|sort_order|team_id|revision|description]`"]
part: ["\"[Setup|Overview|Troubleshooting|Before you start|Everyday use|Common questions|Handover]\""]
