Groundhog: {thing: undercut chain saw}
Goliath: {thing: block loader}
Granddad: {thing: stiffleg derrick}
Bullfrog: {thing: pit dewatering pump}
Breadslicer: {thing: gang saw}
Harvest Moon: {thing: block circular saw}
Snapper: {thing: ashlar guillotine}
Jigsaw: {thing: slab nesting software}
Old Faithful: {thing: molding planer}
Woodpecker: {thing: bush hammer machine}
Accordion: {thing: slurry filter press}
Octopus: {thing: vacuum lifter}
Donatello: {thing: roughing robot}
Cyclops: {thing: laser scanner}
Attic: {thing: profile archive}
Drizzle: {thing: nebulous spray rig}
Firefly: {thing: laser cleaning unit}
Inchworm: {thing: mast climber}
Tarantula: {thing: spider crane}
Nutcracker: {thing: compression test frame}
Siberia: {thing: freeze-thaw cabinet}
Clementine: {thing: boom truck}
Blue Hole: {meaning: the flooded pit where the founders cut their first ledge}
Matterhorn: {meaning: the oldest and tallest pile of waste blocks}
Doghouse: {meaning: the heated shed where the quarry crew eats lunch}
Rogues' Gallery: {meaning: the studio wall hung with plaster casts from past jobs}
First Cut: {meaning: the breakfast that marks the reopening of the quarries each spring}
Lamplighter: {meaning: the person who checks finished faces under a low light}
Crowfoot: {meaning: a dark zigzag seam that runs along the bedding of the stone}
Orphan: {meaning: a finished piece that no longer has a job to go to}
Tailgate: {meaning: the short safety talk that starts each shift}
Long Bay: {meaning: the original part of the mill where the planers stand}
Dusty Cup: {meaning: the yearly carving contest for apprentices}
