# Slots that any phrase file can use. Each is a phrase that fits wherever its comment says.

# Drawn once for each leaf of the topic tree, so that its documents agree on where things are kept and discussed.
settled:
  store: # after "in"
    - "the {area} folder"
    - "the {area} wiki space"
    - "the shared {area} folder"
    - "the team drive"
    - "the department folder"
    - "the {area} section of the wiki"
    - "the team's reference folder"
    - "the {area} handbook folder"
  channel: # after "in"
    - "the {area} channel"
    - "the team channel"
    - "the {area} group chat"
    - "the {area} help channel"
    - "the department channel"
    - "the questions channel"
  forum: # after "at"
    - "the weekly team meeting"
    - "the {area} check-in"
    - "the {area} weekly"
    - "the planning meeting"
    - "the team huddle"
    - "the {area} catch-up"
    - "the department meeting"
    - "the team leads' meeting"
  board: # after "on"
    - "the team board"
    - "the {area} board"
    - "the shared task list"
    - "the {area} to-do list"
    - "the planning sheet"
    - "the {area} tracker"

# Drawn afresh for each template.
passing:
  lately: # with a verb in the past
    - "[yesterday|earlier|earlier today|this morning|last week|the other day|recently]"
    - "[last {day}|on {day}|a little while ago|late last week|a while back]"
  soon: # with a verb in the future
    - "[this week|next week|later today|shortly|early next week|before the weekend]"
    - "[on {day}|by {day}|on {day} morning|on {day} afternoon|before {day}]"
