- name: More From Every Block
  goal: turn half of the rock we lift into stone we can sell
  projects:
    - name: Crinoid
      goal: lay out ledge cuts to miss the seams
      things: [diamond belt saw, core drilling, reserve survey, quarry wire saw]
      lead: Roscoe Fiddler
    - name: Brachiopod
      goal: stop slices from breaking when they are turned
      things: [tipping air bags, line drill, hydraulic splitter]
      lead: Efrain Quiroz
    - name: Trilobite
      goal: know the size and color of every block in the stacks
      things: [block inventory database, block grading, block tagging, block stock valuation]
      lead: Marcy Eads
    - name: Blastoid
      goal: get more finished pieces out of each slab
      things: [slab nesting software, gang saw, bridge saw, monowire saw]
      lead: Renata Sobczak
    - name: Geode
      goal: find a buyer for everything on the waste pile
      things: [crushed stone supply, riprap supply, thin veneer line, ashlar guillotine]
      lead: Mitchell Dunaway
    - name: Nautilus
      goal: open the next ledge at Crane Ridge
      things: [overburden removal, caprock blasting, pit dewatering pump, mineral lease register]
      lead: Dale Hutchens
- name: Ten Weeks to the Wall
  goal: bring the lead time for cut stone down to ten weeks
  projects:
    - name: Plinth
      goal: get drawings approved in a single round
      things: [shop drawing submittal, design assist service, building model exchange, anchor calculations]
      lead: Bethany Crowder
    - name: Corbel
      goal: cut every job in the order that the mason sets it
      things: [weekly cutting schedule, shop floor tracker, cutting tickets, sequenced delivery service]
      lead: Colleen Brannigan
    - name: Voussoir
      goal: move curved work from the bench to the machines
      things: [five-axis router, toolpath library, roughing robot, column lathe]
      lead: Alvin Hostetler
    - name: Lintel
      goal: end the breakdowns that stop the whole mill
      things: [slurry filter press, overhead crane, shop air compressor, work order system]
      lead: Russell Niemeyer
    - name: Quoin
      goal: replace a broken piece before the setting crew runs out of work
      things: [rush recut procedure, profile grinder, zinc template cutting]
      lead: Terrence Gaither
- name: Right the First Time
  goal: halve the number of pieces that have to be cut twice
  projects:
    - name: Plumbline
      goal: size every stone from measurements taken on site
      things: [laser scanner, field measuring, point cloud server]
      lead: Garrett Spoon
    - name: Trammel
      goal: catch wrong pieces before they are packed
      things: [final piece check, dry fit, gauge calibration, nonconformance log]
      lead: Ingrid Sauer
    - name: Straightedge
      goal: agree on color with the architect before anything is sawn
      things: [mock-up panel approval, color range blending, sample request form]
      lead: Adrienne Kaplan
    - name: Featherbed
      goal: get finished stone to the site without a chip
      things: [crating, banding machine, flatbed trailers, vacuum lifter]
      lead: Rhonda Beasley
    - name: Caliper
      goal: have current test results for every working ledge
      things: [compression test frame, freeze-thaw cabinet, test certificate register, anchor pull testing]
      lead: Ravi Menon
- name: Work for the Winter
  goal: cover the restoration crews' winter wages from standing care plans
  projects:
    - name: Belfry
      goal: put more church towers under regular care
      things: [steeple care plan, rope access certification, emergency make-safe service]
      lead: Camille Thibodeaux
    - name: Cloister
      goal: turn one-time college repairs into yearly agreements
      things: [masonry care plan, facade condition survey, defect mapping app, treatment report]
      lead: Bridget Mulvaney
    - name: Gargoyle
      goal: win more of the carving on the buildings we repair
      things: [ornament replication service, plaster casting, clay modeling, stone matching]
      lead: Aurelio Bertolini
    - name: Lantern
      goal: clean fragile ornament without losing its surface
      things: [laser cleaning unit, nebulous spray rig, poultice treatment]
      lead: Eleni Stavrou
    - name: Limekiln
      goal: sell our own mortar to other masons
      things: [premixed lime mortar line, mortar pan mixer, mortar analysis service, lime repointing]
      lead: Rafael Ocampo
- name: Hands for the Next Century
  goal: put an apprentice beside every craft worker who is near retirement
  projects:
    - name: Mallet
      goal: double the number of learners at the bench
      things: [stonecutter apprenticeship, trade school partnership, journeyman test piece]
      lead: Silas Burkhart
    - name: Anvil
      goal: record what only the oldest planer hands know
      things: [molding planer, planer tool forging, profile archive]
      lead: Merle Sowders
    - name: Hearth
      goal: keep traveling masons from leaving for work nearer home
      things: [travel per diem, family health plan, crew time clock app, referral bonus]
      lead: Valerie Montez
- name: Home Safe
  goal: get through a full year without a lost-time injury
  projects:
    - name: Bellows
      goal: cut the dust that carvers and pointing crews breathe
      things: [shop dust collector, downdraft benches, silica exposure sampling, joint raking saws]
      lead: Glenda Rainey
    - name: Windlass
      goal: make every lift a planned one
      things: [lifting slings, spider crane, stiffleg derrick, block loader]
      lead: Elwood Pace
    - name: Parapet
      goal: remove the need for ladders on facade work
      things: [mast climber, swing stage, scaffold handover, fall arrest harnesses]
      lead: Jerome Batiste
    - name: Sycamore
      goal: send only clear water off our land
      things: [stormwater sampling, saw water clarifier, karst spring monitoring, reclamation plan]
      lead: Anneke Visser
- name: Steady Orders
  goal: earn more of our revenue from buyers who order every month
  projects:
    - name: Cornerstone
      goal: sign dealers in every neighboring state
      things: [yearly stocking agreement, dealer ordering portal, stock sill range, split-face veneer line]
      lead: Keith Rademacher
    - name: Vellum
      goal: get our stone named in more specifications
      things: [specification library, architect lunch seminars, quarry tour program, cladding panel supply]
      lead: Tabitha Rourke
    - name: Yardstick
      goal: price bids from what past jobs really cost
      things: [estimating workbook, job costing system, quantity takeoff, change order pricing]
      lead: Howard Lemke
    - name: Strongroom
      goal: get paid sooner for finished work
      things: [progress billing, retainage tracking, lien waiver exchange, material deposit terms]
      lead: Amara Nwosu
