# The wording of extended questions, in the template language of docs/story-kinds.md.

# What a story is called, and the prepositions before its counterpart and its thing. Another kind goes by its first noun.
kinds:
  audit: {one: audit, many: audits and inspections, party: by, thing: of}
  change_request: {one: change request, many: change requests, party: from}
  deal: {one: deal, many: deals}
  decision: {one: vendor evaluation, many: vendor evaluations, party: of}
  dispute: {one: billing dispute, many: billing disputes, thing: over}
  experiment: {one: experiment, many: experiments, thing: "on"}
  hire: {one: contractor search, many: contractor searches, party: through}
  incident: {one: incident, many: incidents, party: affecting, thing: with}
  launch: {one: launch, many: launches, thing: of}
  maintenance: {one: maintenance job, many: maintenance jobs, party: by, thing: "on"}
  migration: {one: migration, many: migrations, party: to, thing: of}
  policy: {one: policy change, many: policy changes, party: for, thing: "on"}
  purchase: {one: purchase, many: purchases, party: from}
  renewal: {one: renewal, many: renewals}
  support_case: {one: complaint, many: complaints, party: from, thing: about}
  training: {one: training course, many: training courses, thing: "on"}

natures: {system: system, equipment: equipment, process: process, offering: product or service, program: program}

# What the person of an attribute did. Any other "was the {label} for" the story.
deeds:
  audit_action_owner: "owned the corrective action from {it}"
  change_request_approver: "[approved|signed off on] {it}"
  deal_sponsor: "was the executive sponsor of {it}"
  decision_maker: "[had the final say|was the decision maker] in {it}"
  dispute_reviewer: "reviewed the charges in {it}"
  experiment_sponsor: "[sponsored|was the sponsor of] {it}"
  hire_supervisor: "was named as the contractor's supervisor in {it}"
  incident_responder: "was the first responder on {it}"
  launch_lead: "was named as lead for {it}"
  maintenance_escort: "hosted the technician for {it}"
  migration_lead: "was named as lead for {it}"
  policy_approver: "[approved|signed off on] {it}"
  purchase_approver: "[approved|signed off on] {it}"
  renewal_approver: "[approved|signed off on] {it}"
  support_case_escalation: "took the escalation on {it}"

# A story that goes by one of its numbers. Any other is "the {one} with {label} {code}".
codes:
  audit_report_number: "the audit [with report number|that produced report] {code}"
  dispute_invoice: "the dispute over invoice {code}"
  maintenance_work_order: "the maintenance job [on|under] work order {code}"
  purchase_order_number: "the purchase [on|under] order number {code}"
  training_booking: "the training course [booked as|with booking reference] {code}"

# The two ends of a ranking, by attribute or else by unit. A quantity that has none is not ranked.
extremes:
  $: [highest, lowest]
  "%": [highest, lowest]
  people: [largest, smallest]
  records: [largest, smallest]
  hours: [longest, shortest]
  days: [longest, shortest]
  weeks: [longest, shortest]
  months: [longest, shortest]
  change_request_effort: [largest, smallest]
  decision_current_effort: [largest, smallest]

# The attributes that it makes sense to add up, in the plural.
totals:
  audit_fee: audit fees
  change_request_effort: effort estimates
  deal_value: annual contract values
  deal_setup_fee: setup fees
  dispute_amount: disputed amounts
  dispute_credit: settlement credits
  incident_credit: goodwill credits
  incident_duration: hours of disruption
  maintenance_cost: invoiced costs
  maintenance_window: downtime windows
  migration_budget: budgets
  purchase_price: order prices
  renewal_spend: annual values of the outgoing contracts
  training_fee: course fees

lines:
  which story: ["That was {event}."]

  by ticket: ["the {one} in ticket {key}", "the {one} [tracked|discussed] in {key}", "the {one} behind ticket {key}"]
  same story:
    - "[For|In] {first}, {asked}?"
    - "I'm [looking into|catching up on|picking up] {first}. {Asked}?"
    - "[Quick question|Can you check something] about {first}: {asked}?"
  same party:
    - "The {role} from {first} was also involved in {any} in {period}. For that {one}, {asked}?"
    - "[Look up|Check] which {role} was involved in {first}. We had {any} with them in {period}: {asked}?"
    - "In {period} we had {any} with the same {role} as in {first}. For the {one}, {asked}?"
  same thing:
    - "[Look up|Check] which {nature} was the subject of {first}. There was {any} for it in {period}: {asked}?"
    - "In {period} there was {any} for the same {nature} as in {first}. For the {one}, {asked}?"
  same both:
    - "In {period} we had {any} with the same {role} and for the same {nature} as in {first}. For the {one}, {asked}?"
    - "[Start from|Take] {first}. The same {role} and {nature} came up in {any} in {period}. In that one, {asked}?"
  same person:
    - "[Whoever|The person who] {did} {too} in {period}. For that {one}, {asked}?"
    - "[Find out|Check] who {did}. In {period} the same person {also}. On that occasion, {asked}?"
    - "A colleague {did}, and {too} in {period}. For that {one}, {asked}?"
  # What a reader would search for at each link of a chain.
  step to ticket: ["{key}"]
  step to code: ["{code}"]
  step to party: ["For the {one} {with_party} in {months}, {asked}?"]
  step to thing: ["For the {one} {for_thing} in {months}, {asked}?"]
  step to both: ["For the {one} {for_thing} {with_party} in {months}, {asked}?"]
  step to person: ["{person} {also} in {months}"]

  as of:
    - "As of {day}, {what} was the {label} for {event}?"
    - "On {day}, {which} {label} did we have on record for {event}?"
    - "If I had asked on {day}, {what} would I have been told was the {label} for {event}?"
    - "I'm [rebuilding the timeline of|checking an old status report on] {event}. {What} was the {label} as things stood on {day}?"
    - "For {event}, {which} {label} were we [working with|going by] on {day}?"
  as of, answer: ["On {day}, the {label} was {value}."]
  changed later: ["It was later changed to {value}."]
  changed before: ["An earlier document gave {value}, which was superseded."]
  latest:
    - "[For|In] [our|the] [most recent|latest] {which}, {asked}?"
    - "I need the [most recent|latest] {which}, whenever that was. {Asked}?"
    - "[Looking only at|Going by] the [most recent|latest] {which}: {asked}?"
    - "We've had more than one {which}. In the [most recent|latest] one, {asked}?"

  by title: ["our {title} at the time", "the person who was then our {title}"]
  by title with a comma: ['the person whose title was "{title}"', 'the person who signed as "{title}"']
  whose story:
    - "In {period}, {who} {did}. Which {role} was [involved|that]?"
    - "[I hear|I'm told|I remember that] {who} {did} in {period}. Which {role} was [involved|it]?"
    - "[I need to trace something|For my notes]: {who} {did} in {period}. Which {role} did it concern?"
  which party: ["It was {party}."]
  who and title:
    - "Who {did}, and what was their [job title|title] [at the time|back then]?"
    - "I need the name of whoever {did}, and the job title they had [then|at that point]."
    - "Who {did}? Give their name and their job title at the time."
  title then: ["At the time, {person}'s title was {title}."]
  title before:
    - "What was {who}'s [job title|title] before becoming {title}?"
    - "{who} is now {title}. What was their [previous title|title before that]?"
  title before, answer: ["{person}'s title was {title}."]
  first to say:
    - "Who was the first to [tell us|state] the {label} for {event}?"
    - "I have a question about the {label} for {event}. Who [first told us what it was|was the first to state it]?"
    - "[For|On] {event}, who did we first hear the {label} from?"
  first to say, answer: ["The {label} was first stated by {person}."]

  count:
    - "How many [separate |]{which} did we [work on|handle] {when}?"
    - "I need a count of the {which} that we [worked on|handled] {when}. How many were there?"
    - "For a report: what is the number of {which} that we [worked on|handled] {when}?"
  count, answer: ["There were {value}."]
  count for a person:
    - "Of the {which} that we [worked on|handled] {when}, how many had {person} as the {label}?"
    - "In how many of our {which} {when} was {person} the {label}?"
  count for a person, answer: ["There were {value}."]
  most:
    - "Which {role} was involved in the most {which} that we [worked on|handled] {when}, and in how many?"
    - "[Among|Across] the {which} that we [worked on|handled] {when}, which {role} comes up the most, and how many times?"
  most, answer: ["{Winner} had the most, with {value}."]
  sum:
    - "What do the {total} add up to [across|for] all the {which} that we [worked on|handled] {when}? Use the latest figure for each, and skip any that has none."
    - "[Add up|Total] the {total} on record for the {which} that we [worked on|handled] {when}, going by the last figure for each. What do you get?"
    - "Across the {which} that we [worked on|handled] {when}, what is the total of the recorded {total}? Where one was revised, take the final figure."
  sum, answer: ["The total is {value}."]
  ranking:
    - "[Of|Among] all the {which} that we [worked on|handled] {when}, which had the {extreme} {label}, going by the final figures on record? Name the {role} and the figure."
    - "Taking the latest figure on record for the {which} that we [worked on|handled] {when}, what was the {extreme} {label}, and which {role} was involved?"
  ranking, answer: ["The one with the {extreme} {label} involved {winner}, at {value}."]

  field, answer: ["The {label} is {value}."]
  ticket, answer: ["There is one: {keys}."]
  tickets, answer: ["They are {keys}."]
  one of the tickets: ["{key} is one of them."]

  withheld, answer: ["None of the documents that {person} may read gives the {label}."]

# Fields of the only document that a story has in some sources. A `closed` one has few possible values.
fields:
  - sources: [linear, jira]
    field: status
    label: status
    type: name
    closed: true
    ask: ["What is the status of the ticket for {event}?", "There's a ticket [about|for] {event}. What status does it show?"]
  - sources: [linear, jira]
    field: assignee
    label: assignee
    type: person
    ask: ["Who is assigned to the ticket for {event}?", "I want to chase the ticket [about|for] {event}. Who is the assignee?"]
  - sources: [linear, jira]
    field: priority
    label: priority
    type: name
    closed: true
    ask: ["What priority was set on the ticket [about|for] {event}?", "There's a ticket [about|for] {event}. What priority does it have?"]
  - sources: [linear, jira]
    field: created
    label: date
    type: date
    ask: ["There's a ticket [about|for] {event}. On what day was it [created|opened]?", "What is the creation date of the ticket for {event}?"]
  - sources: [github]
    field: reviewers
    label: reviewer
    type: person
    ask: ["Who reviewed the pull request for {event}?", "There's a PR for {event}. Who was its reviewer?"]
  - sources: [github]
    field: repo
    label: repository
    type: name
    ask: ["Which repository has the pull request for {event}?"]
  - sources: [hubspot]
    field: stage
    label: stage
    type: name
    closed: true
    ask: ["What stage does HubSpot show for {event}?", "There's a CRM record for {event}. What stage is it at?"]
  - sources: [hubspot]
    field: owner
    label: record owner
    type: person
    ask: ["Who owns the [HubSpot|CRM] record for {event}?"]
  - sources: [fireflies]
    field: created
    label: date
    type: date
    ask: ["On what day was the recorded call about {event}?", "We have a call transcript about {event}. What day is it from?"]
  - sources: [confluence]
    field: status
    label: status
    type: name
    closed: true
    ask: ["There's a [Confluence|wiki] page about {event}. What is its status?", "What is the status of the wiki page on {event}?"]
  - sources: [confluence]
    field: space
    label: space
    type: name
    ask: ["Which Confluence space has the page about {event}?"]
  - sources: [google_drive]
    field: folder
    label: folder
    type: name
    ask: ["Which Drive folder holds the document on {event}?", "I can't find the Drive file about {event}. Which folder did it end up in?"]
  - sources: [gmail]
    field: mailbox_owner
    label: owner of the mailbox
    type: person
    ask: ["There was an email thread on {event}. Whose mailbox is it filed in?"]
  - sources: [slack]
    field: channel
    label: channel
    type: name
    ask: ["In which Slack channel did we discuss {event}?", "Which channel has the Slack thread about {event}?"]

# Tickets to find by their fields.
lookups:
  - source: linear
    fields: [assignee, status]
    ask: ["Which Linear tickets created {when} are assigned to {assignee} and marked {status}?", "[List|Give me the keys of] the Linear tickets that were created {when}, are assigned to {assignee} and have the status {status}."]
  - source: linear
    fields: [creator, priority]
    ask: ["Which Linear tickets with {priority} priority did {creator} create {when}?"]
  - source: linear
    fields: [team, priority, status]
    ask: ['Which {priority} priority tickets created {when} under the Linear team "{team}" are marked {status}?']
  - source: jira
    fields: [assignee, status]
    ask: ["Which Jira tickets created {when} are assigned to {assignee} and marked {status}?"]
  - source: jira
    fields: [reporter, priority]
    ask: ["Which {priority} tickets did {reporter} report in Jira {when}?", "[List|Give me the keys of] the Jira tickets that {reporter} reported {when} with priority {priority}."]

# Documents to count, or to rank by the field `of`.
tallies:
  - source: linear
    fields: [assignee]
    ask: ["How many Linear tickets created {when} are assigned to {assignee}?"]
  - source: linear
    fields: [team]
    ask: ['How many tickets were created under the Linear team "{team}" {when}?']
  - source: linear
    fields: [priority, status]
    ask: ["Of the Linear tickets created {when} with {priority} priority, how many are marked {status}?"]
  - source: linear
    fields: [team]
    of: assignee
    ask: ['Of the tickets created under the Linear team "{team}" {when}, who has the most assigned to them, and how many?']
  - source: jira
    fields: [status]
    ask: ["How many Jira tickets created {when} have the status {status}?"]
  - source: jira
    fields: [priority]
    of: reporter
    ask: ["Who reported the most {priority} tickets in Jira {when}, and how many?"]
  - source: github
    fields: [state]
    unit: pull requests
    ask: ["Of the pull requests created {when}, how many are marked as {state}?"]
  - source: github
    fields: []
    unit: pull requests
    of: author
    ask: ["Who opened the most pull requests {when}, and how many?"]
  - source: slack
    fields: [channel]
    unit: threads
    ask: ["How many Slack threads were started in #{channel} {when}?"]
  - source: google_drive
    fields: [doc_type]
    unit: files
    ask: ['How many Drive files of the type "{doc_type}" were last modified {when}?']
