Quarry:
  Extraction:
    Ledge Sawing:
      - name: diamond belt saw
        nature: equipment
        audience: backstage
        described: the rail-mounted machine that slices long vertical cuts into the rock floor
        also: [the ledge saw]
      - name: quarry wire saw
        nature: equipment
        audience: backstage
        described: the machine that pulls a beaded cable through drilled holes to free a bench
        also: [the rope saw]
      - name: undercut chain saw
        nature: equipment
        audience: backstage
        described: the toothed arm that makes the level slot beneath a bench
        also: [the floor cutter]
    Turning and Splitting:
      - name: tipping air bags
        nature: equipment
        audience: backstage
        described: the inflatable cushions that push a freed slice of rock over onto its side
        also: [the pillows]
      - name: line drill
        nature: equipment
        audience: backstage
        described: the rig that bores a straight row of holes for wedges
        also: [the gang drill]
      - name: hydraulic splitter
        nature: equipment
        audience: backstage
        described: the powered wedge that cracks a toppled slice into blocks
        also: [the rock jack]
    Stripping:
      - name: overburden removal
        nature: process
        audience: staff
        described: the clearing of soil and waste rock from above the usable beds
        also: [dirt work]
      - name: caprock blasting
        nature: process
        audience: staff
        described: the light explosive work that loosens the hard layer over the good stone
        also: [the top shot]
      - name: core drilling
        nature: process
        audience: staff
        described: the work of pulling long cylinders of rock to see what lies ahead of the face
        also: [test boring]
  Block Yard:
    Grading:
      - name: block grading
        nature: process
        audience: customers
        described: the sorting of rough rock by color and fineness of grain
        also: [the color call]
      - name: block tagging
        nature: process
        audience: backstage
        described: the numbering of each rough piece with its ledge and bed direction
        also: [paint marking]
      - name: block inventory database
        nature: system
        audience: backstage
        described: the record of every rough piece in the stacks with its size and color
        also: [the block book]
    Seasoning:
      - name: block seasoning
        nature: process
        audience: backstage
        described: the months of rest that let ground moisture leave newly cut rock
        also: [the dry-out]
      - name: winter ledge cover
        nature: process
        audience: staff
        described: the layer of fill and blankets that keeps frost off fresh rock faces
        also: [the frost blanket]
      - name: stack rotation
        nature: process
        audience: staff
        described: the reshuffling that brings long-stored rock to the front of the rows
        also: [the restack]
  Heavy Plant:
    Lifting:
      - name: block loader
        nature: equipment
        audience: backstage
        described: the wheeled machine that carries rough rock up out of the pit
        also: [the big fork]
      - name: stiffleg derrick
        nature: equipment
        audience: backstage
        described: the fixed timber-and-steel hoist over the deepest hole
        also: [the old mast]
      - name: spall haul truck
        nature: equipment
        audience: staff
        described: the off-road dumper that takes waste rock to the pile
        also: [the grout truck]
    Water and Power:
      - name: pit dewatering pump
        nature: equipment
        audience: backstage
        described: the unit that keeps rain and springs from flooding the lowest floor
        also: [the sump pump]
      - name: ledge generator
        nature: equipment
        audience: backstage
        described: the diesel unit that powers saws beyond the reach of the mains
        also: [the genset]
      - name: portable compressor
        nature: equipment
        audience: staff
        described: the towed unit that feeds the hand drills in the pit
        also: [the air wagon]
  Land:
    Permits:
      - name: stormwater sampling
        nature: process
        audience: staff
        described: the bottling and testing of runoff where it leaves our property
        also: [outfall checks]
      - name: reclamation plan
        nature: process
        audience: staff
        described: the scheme for grading and replanting worked-out ground
        also: [the closure plan]
      - name: karst spring monitoring
        nature: process
        audience: staff
        described: the watch we keep on underground streams near the pits
        also: [the dye tracing]
    Reserves:
      - name: reserve survey
        nature: process
        audience: staff
        described: the estimate of how much usable rock remains in the ground
        also: [the ledge map]
      - name: drone mapping
        nature: process
        audience: staff
        described: the aerial measuring of pits and waste piles
        also: [the flyover]
      - name: good neighbor program
        nature: process
        audience: staff
        described: the arrangement that gives nearby households notice of noise and a number to call
        also: [the road committee]
Mill:
  Sawing:
    Slabbing:
      - name: gang saw
        nature: equipment
        audience: backstage
        described: the swinging rack of blades that turns a whole block into slabs at once
        also: [the frame saw]
      - name: block circular saw
        nature: equipment
        audience: backstage
        described: the giant disc that takes thick slices off rough rock
        also: [the big wheel]
      - name: monowire saw
        nature: equipment
        audience: backstage
        described: the single beaded cable that trims the rough sides off a block
        also: [the squaring wire]
    Jointing:
      - name: bridge saw
        nature: equipment
        audience: backstage
        described: the overhead blade that cuts slabs to final length and width
        also: [the jointer]
      - name: ashlar guillotine
        nature: equipment
        audience: backstage
        described: the press that snaps strips of rock to leave a natural face
        also: [the chopper]
      - name: slab nesting software
        nature: system
        audience: backstage
        described: the tool that fits ordered pieces onto sawn stock with the least waste
        also: [the layout program]
  Shaping:
    Planing:
      - name: molding planer
        nature: equipment
        audience: backstage
        described: the reciprocating table that scrapes a profile along a length of cornice
        also: [the old planer]
      - name: profile grinder
        nature: equipment
        audience: backstage
        described: the machine that runs a formed diamond wheel down sills and copings
        also: [the shaper]
      - name: planer tool forging
        nature: process
        audience: backstage
        described: the making of steel cutters to match each new profile
        also: [the smithing]
    Turning and Routing:
      - name: column lathe
        nature: equipment
        audience: backstage
        described: the machine that spins shafts and drums against a cutter
        also: [the long lathe]
      - name: five-axis router
        nature: equipment
        audience: backstage
        described: the computer-guided cutter for tracery and curved work
        also: [the CNC]
      - name: toolpath library
        nature: system
        audience: backstage
        described: the saved cutting instructions for parts we make again and again
        also: [the program store]
  Finishing:
    Surfaces:
      - name: honing line
        nature: equipment
        audience: backstage
        described: the row of abrasive heads that smooths sawn faces
        also: [the rubbing bed]
      - name: bush hammer machine
        nature: equipment
        audience: backstage
        described: the spiked roller that roughens treads and paving
        also: [the stippler]
      - name: sandblast booth
        nature: equipment
        audience: backstage
        described: the enclosure where grit etches a texture or pattern into a face
        also: [the blast room]
    Fitting:
      - name: anchor slot cutter
        nature: equipment
        audience: backstage
        described: the small blade that notches panel edges for their fixings
        also: [the kerf machine]
      - name: dry fit
        nature: process
        audience: customers
        described: the assembling of an arch or window in the shop before it ships
        also: [the floor layup]
      - name: piece marking
        nature: process
        audience: customers
        described: the labeling of each finished stone with its place in the wall
        also: [stenciling]
  Plant:
    Water and Air:
      - name: slurry filter press
        nature: equipment
        audience: backstage
        described: the stack of plates that squeezes rock flour out of used saw water
        also: [the mud press]
      - name: saw water clarifier
        nature: equipment
        audience: backstage
        described: the tall tank where fines sink out of the cooling supply
        also: [the settling cone]
      - name: shop air compressor
        nature: equipment
        audience: backstage
        described: the stationary unit that drives every pneumatic hammer and clamp
        also: [the house air]
    Handling:
      - name: overhead crane
        nature: equipment
        audience: backstage
        described: the hoist that runs the length of the main bay
        also: [the traveler]
      - name: vacuum lifter
        nature: equipment
        audience: backstage
        described: the device that picks up panels without slings
        also: [the suction pad]
      - name: slab transfer cart
        nature: equipment
        audience: staff
        described: the rail wagon that moves sawn stock between bays
        also: [the shuttle car]
  Production:
    Scheduling:
      - name: weekly cutting schedule
        nature: process
        audience: customers
        described: the order in which jobs go through the shop
        also: [the saw list]
      - name: shop floor tracker
        nature: system
        audience: backstage
        described: the screen that shows which station each piece has reached
        also: [the ticket board]
      - name: rush recut procedure
        nature: process
        audience: customers
        described: the fast path for replacing a piece broken on site
        also: [the hot ticket]
    Tooling:
      - name: blade retipping
        nature: process
        audience: staff
        described: the brazing of fresh diamond teeth onto worn steel cores
        also: [resegmenting]
      - name: tool crib count
        nature: process
        audience: staff
        described: the tally of bits, wheels and spares on the shelves
        also: [the crib check]
      - name: work order system
        nature: system
        audience: staff
        described: the software where breakdowns and routine greasing are logged
        also: [the repair queue]
Carving:
  Studio:
    Banker Work:
      - name: pneumatic carving hammers
        nature: equipment
        audience: staff
        described: the hand-held tools that drive a chisel with rapid light blows
        also: [the air hammers]
      - name: downdraft benches
        nature: equipment
        audience: staff
        described: the work tables that pull dust away from the cutter's face
        also: [the bankers]
      - name: tracery cutting
        nature: process
        audience: customers
        described: the shaping of the interlaced ribs that hold church glass
        also: [window work]
    Models:
      - name: clay modeling
        nature: process
        audience: customers
        described: the sculpting of a soft full-size pattern for the architect to approve
        also: [the maquette stage]
      - name: plaster casting
        nature: process
        audience: backstage
        described: the copying of surviving ornament in a rubber mold
        also: [the squeeze work]
      - name: roughing robot
        nature: equipment
        audience: backstage
        described: the jointed machine that removes waste before a sculptor takes over
        also: [the orange arm]
  Lettering:
    Inscriptions:
      - name: inscription proofing
        nature: process
        audience: customers
        described: the sign-off of spelling and spacing before any text is cut
        also: [the letter check]
      - name: stencil plotter
        nature: equipment
        audience: backstage
        described: the machine that slices lettering out of rubber sheet
        also: [the mask cutter]
      - name: donor wall service
        nature: offering
        audience: customers
        described: the standing arrangement to add benefactors to an existing panel each year
        also: [the names contract]
  Commissions:
    Ornament:
      - name: ornament replication service
        nature: offering
        audience: customers
        described: the making of new capitals and finials to match decayed ones
        also: [copy carving]
      - name: carved crest package
        nature: offering
        audience: customers
        described: the supply of an owner's arms or emblem in relief for each new building
        also: [the shields line]
      - name: garden ornament range
        nature: offering
        audience: customers
        described: the stock planters, benches and sundials sold through dealers
        also: [the urn line]
Drafting:
  Detailing:
    Shop Drawings:
      - name: shop drawing submittal
        nature: process
        audience: customers
        described: the package of elevations and sections that the architect must stamp
        also: [the approval set]
      - name: cutting tickets
        nature: process
        audience: backstage
        described: the single pages that give the shop each stone's size and profile
        also: [the piece sheets]
      - name: CAD workstation pool
        nature: equipment
        audience: staff
        described: the computers on which details and elevations are made
        also: [the drawing machines]
    Templates:
      - name: zinc template cutting
        nature: process
        audience: backstage
        described: the snipping of full-size metal outlines for the cutters to follow
        also: [pattern making]
      - name: profile archive
        nature: system
        audience: backstage
        described: the searchable record of every section we have run since the founding
        also: [the molding catalog]
      - name: wide-format plotter
        nature: equipment
        audience: staff
        described: the machine that puts full-size outlines on film
        also: [the big printer]
  Survey:
    Field Measurement:
      - name: laser scanner
        nature: equipment
        audience: backstage
        described: the instrument that records a facade as millions of measured points
        also: [the tripod unit]
      - name: field measuring
        nature: process
        audience: customers
        described: the checking of real openings and ledges before stone is sized
        also: [the site taping]
      - name: point cloud server
        nature: system
        audience: backstage
        described: the place where three-dimensional surveys are kept and shared
        also: [the scan store]
    Anchor Engineering:
      - name: anchor calculations
        nature: process
        audience: backstage
        described: the proof that each fixing will hold its panel in a storm
        also: [the wind numbers]
      - name: building model exchange
        nature: system
        audience: customers
        described: the service that passes our stone geometry to the contractor's coordinated design
        also: [the BIM link]
      - name: design assist service
        nature: offering
        audience: customers
        described: the paid advice on joints and fixings given before a job is bid
        also: [early detailing]
Restoration:
  Assessment:
    Condition Surveys:
      - name: facade sounding
        nature: process
        audience: customers
        described: the striking of every stone with a light hammer to find hollow ones
        also: [the tap test]
      - name: defect mapping app
        nature: system
        audience: customers
        described: the tool for marking cracks and spalls on an elevation from the scaffold
        also: [the tablet survey]
      - name: facade condition survey
        nature: offering
        audience: customers
        described: the periodic close examination of outside walls that an owner buys from us
        also: [the five-year look]
    Matching:
      - name: stone matching
        nature: process
        audience: customers
        described: the search for new rock that will weather like the old
        also: [the stone hunt]
      - name: mortar analysis service
        nature: offering
        audience: customers
        described: the lab work that recovers the sand and binder of an old joint
        also: [the acid digest]
      - name: salvage stock
        nature: process
        audience: staff
        described: our store of reusable pieces from demolished buildings
        also: [the boneyard]
  Repair:
    Pointing:
      - name: lime repointing
        nature: process
        audience: customers
        described: the raking out and refilling of worn seams between stones
        also: [joint work]
      - name: mortar pan mixer
        nature: equipment
        audience: backstage
        described: the machine that kneads putty and sand together
        also: [the roller mill]
      - name: joint raking saws
        nature: equipment
        audience: backstage
        described: the oscillating hand tools that remove hard cement from between stones
        also: [the plunge cutters]
    Stone Repair:
      - name: dutchman repair
        nature: process
        audience: customers
        described: the method of fitting a small new block into a damaged old one
        also: [the indent work]
      - name: crack pinning
        nature: process
        audience: customers
        described: the tying of a split stone with hidden stainless rods
        also: [stitching]
      - name: grout injection pump
        nature: equipment
        audience: backstage
        described: the low-pressure unit that feeds liquid lime into hollow walls
        also: [the void filler]
    Cleaning:
      - name: nebulous spray rig
        nature: equipment
        audience: backstage
        described: the rack of fine nozzles that softens black crust with water alone
        also: [the misting bars]
      - name: laser cleaning unit
        nature: equipment
        audience: backstage
        described: the instrument that lifts soot from fragile ornament without touching it
        also: [the light gun]
      - name: poultice treatment
        nature: process
        audience: customers
        described: the drawing out of salts and stains with a damp paste
        also: [the clay pack]
  Site Work:
    Access:
      - name: mast climber
        nature: equipment
        audience: backstage
        described: the powered platform that rides a tower up the face of a building
        also: [the climbing deck]
      - name: swing stage
        nature: equipment
        audience: backstage
        described: the suspended cradle lowered from a roof
        also: [the hanging rig]
      - name: scaffold handover
        nature: process
        audience: backstage
        described: the walk-through before our crews may use a newly built frame
        also: [green tagging]
    Setting:
      - name: stone setting
        nature: process
        audience: customers
        described: the bedding of new pieces in their places on the wall
        also: [the wall work]
      - name: spider crane
        nature: equipment
        audience: backstage
        described: the folding hoist small enough to work from a roof or a cloister
        also: [the mini crawler]
      - name: punch list walk
        nature: process
        audience: customers
        described: the last tour with the architect to note what must be put right
        also: [the snag round]
  Care Plans:
    Standing Contracts:
      - name: masonry care plan
        nature: offering
        audience: customers
        described: the yearly round of small repairs across all of an owner's buildings
        also: [the upkeep contract]
      - name: steeple care plan
        nature: offering
        audience: customers
        described: the regular rope visit and upkeep for spires and belfries
        also: [the tower plan]
      - name: emergency make-safe service
        nature: offering
        audience: customers
        described: the on-call crew that nets or removes dangerous pieces
        also: [the falling stone line]
      - name: monument conservation plan
        nature: offering
        audience: customers
        described: the seasonal washing and upkeep of statues and cenotaphs
        also: [the memorial round]
    Approvals:
      - name: landmark commission filing
        nature: process
        audience: customers
        described: the request for a city's consent to alter a protected building
        also: [the historic review]
      - name: treatment report
        nature: process
        audience: customers
        described: the record of what was done to each stone and with what
        also: [the closeout book]
      - name: historic tax credit support
        nature: offering
        audience: customers
        described: the documents we prepare so that an owner can claim rehabilitation relief
        also: [the credit paperwork]
Shipping:
  Yard:
    Packing:
      - name: crating
        nature: process
        audience: customers
        described: the packing of finished pieces in timber and foam
        also: [the crate work]
      - name: banding machine
        nature: equipment
        audience: backstage
        described: the tool that tightens plastic tape around a pallet
        also: [the strapper]
      - name: shrink wrap station
        nature: equipment
        audience: backstage
        described: the place where pallets get their weather cover
        also: [the hooder]
    Loading:
      - name: yard forklift
        nature: equipment
        audience: backstage
        described: the vehicle that puts pallets onto trailers
        also: [the yard lift]
      - name: truck scale
        nature: equipment
        audience: backstage
        described: the platform that records each load's tonnage at the gate
        also: [the weighbridge]
      - name: load tally
        nature: process
        audience: backstage
        described: the matching of every pallet against the packing list
        also: [the gate count]
  Transport:
    Dispatch:
      - name: delivery booking
        nature: process
        audience: customers
        described: the way we settle a day and hour for stone to reach a site
        also: [the call-off]
      - name: load tracking portal
        nature: system
        audience: customers
        described: the web page where a contractor sees where a shipment is
        also: [the truck map]
      - name: oversize load permitting
        nature: process
        audience: backstage
        described: the paperwork that wins state consent for very wide or heavy shipments
        also: [the heavy haul papers]
    Fleet:
      - name: flatbed trailers
        nature: equipment
        audience: backstage
        described: the open decks on which our own drivers haul
        also: [the flats]
      - name: boom truck
        nature: equipment
        audience: backstage
        described: the delivery vehicle with its own folding hoist
        also: [the knuckle boom]
      - name: sequenced delivery service
        nature: offering
        audience: customers
        described: the paid storing of finished work and its release floor by floor
        also: [the hold-and-release service]
Sales:
  Products:
    Blocks and Slabs:
      - name: rough block supply
        nature: offering
        audience: customers
        described: the unsawn rock that we sell to other fabricators
        also: [the quarry-run line]
      - name: sawn slab supply
        nature: offering
        audience: customers
        described: the sheets that we cut to thickness for others to finish
        also: [two-side stock]
      - name: reserved ledge agreement
        nature: offering
        audience: customers
        described: the paid holding of one bed of rock for a buyer's future buildings
        also: [the set-aside]
    Cut Stone:
      - name: cladding panel supply
        nature: offering
        audience: customers
        described: the thin facing sheets made to hang on a building's frame
        also: [the wall panel line]
      - name: stock sill range
        nature: offering
        audience: customers
        described: the ready-made window ledges and copings in standard lengths
        also: [the shelf sills]
      - name: column and baluster range
        nature: offering
        audience: customers
        described: the round porch and terrace parts made to catalog patterns
        also: [the turned goods]
      - name: entrance surround package
        nature: offering
        audience: customers
        described: the matched jambs, arch and keystone sold to home builders
        also: [the doorway kit]
    Veneer and Landscape:
      - name: split-face veneer line
        nature: offering
        audience: customers
        described: the rough-fronted walling sold by the ton
        also: [random ashlar]
      - name: thin veneer line
        nature: offering
        audience: customers
        described: the light facing that adheres to a wall without a footing
        also: [the stick-on stone]
      - name: tread and paver range
        nature: offering
        audience: customers
        described: the steps and terrace flags sold to landscapers
        also: [the hardscape line]
    Byproducts:
      - name: crushed stone supply
        nature: offering
        audience: customers
        described: the ground-up waste rock sold as a base for drives and paths
        also: [the crusher run]
      - name: riprap supply
        nature: offering
        audience: customers
        described: the broken chunks sold to armor shores and ditches
        also: [bank rock]
      - name: premixed lime mortar line
        nature: offering
        audience: customers
        described: the ready-made pointing mix sold to other masons
        also: [the tub mortar]
  Estimating:
    Bids:
      - name: quantity takeoff
        nature: process
        audience: backstage
        described: the counting of every piece on an architect's plans
        also: [the cube count]
      - name: estimating workbook
        nature: system
        audience: backstage
        described: the spreadsheet that turns cubic feet and shop hours into a price
        also: [the bid sheet]
      - name: bid leveling call
        nature: process
        audience: customers
        described: the conversation in which a contractor compares our offer with the others
        also: [the scope talk]
    Samples:
      - name: sample request form
        nature: system
        audience: customers
        described: the place on our website where designers ask for a piece to hold
        also: [the sample page]
      - name: mock-up panel approval
        nature: process
        audience: customers
        described: the building of a small section that sets the standard for a job
        also: [the sample wall]
      - name: sample saw
        nature: equipment
        audience: staff
        described: the bench machine that cuts hand-sized pieces for designers
        also: [the tile saw]
  Accounts:
    Dealers:
      - name: yearly stocking agreement
        nature: offering
        audience: customers
        described: the terms on which a buyer keeps our standard goods on hand
        also: [the yard contract]
      - name: dealer ordering portal
        nature: system
        audience: customers
        described: the website where masonry suppliers see stock and buy
        also: [the trade counter]
      - name: dealer display program
        nature: process
        audience: staff
        described: the scheme that lends built wall sections to masonry suppliers
        also: [the showroom boards]
    Project Service:
      - name: change order pricing
        nature: process
        audience: customers
        described: the costing of work that an architect adds or alters after award
        also: [the extras]
      - name: warranty claim handling
        nature: process
        audience: customers
        described: the way we respond when an owner reports a fault in finished work
        also: [the callbacks]
      - name: customer database
        nature: system
        audience: staff
        described: the record of architects, contractors and the jobs they are planning
        also: [the contact book]
  Marketing:
    Architects:
      - name: architect lunch seminars
        nature: process
        audience: staff
        described: the accredited midday lessons that we give at design offices
        also: [the box lunch talks]
      - name: quarry tour program
        nature: process
        audience: staff
        described: the guided visits that show designers where their material comes from
        also: [the hard hat days]
      - name: specification library
        nature: system
        audience: customers
        described: the online set of standard clauses and details for designers
        also: [the spec downloads]
Quality:
  Laboratory:
    Testing:
      - name: compression test frame
        nature: equipment
        audience: staff
        described: the press that loads specimens until they break
        also: [the cube crusher]
      - name: freeze-thaw cabinet
        nature: equipment
        audience: staff
        described: the chamber that puts wet specimens through many winters in a few weeks
        also: [the frost box]
      - name: absorption testing
        nature: process
        audience: staff
        described: the weighing of specimens dry and wet to see how much water they take up
        also: [the soak test]
    Certificates:
      - name: anchor pull testing
        nature: process
        audience: staff
        described: the loading of a fixing in real stone until something gives
        also: [the pullout test]
      - name: test certificate register
        nature: system
        audience: backstage
        described: the store of lab results that we send with submittals
        also: [the cert file]
      - name: gauge calibration
        nature: process
        audience: staff
        described: the comparison of shop squares and calipers with a master set
        also: [the tape check]
  Shop Checks:
    Final Checks:
      - name: final piece check
        nature: process
        audience: backstage
        described: the measuring of finished stone against its ticket before packing
        also: [the last look]
      - name: color range blending
        nature: process
        audience: customers
        described: the spreading of light and dark pieces evenly over a wall
        also: [the shade layout]
      - name: nonconformance log
        nature: process
        audience: staff
        described: the list of spoiled pieces and the reason for each
        also: [the reject book]
Safety:
  Health:
    Dust:
      - name: silica exposure sampling
        nature: process
        audience: staff
        described: the measuring of what each worker breathes over a shift
        also: [the dust pumps]
      - name: shop dust collector
        nature: equipment
        audience: staff
        described: the fan and filters that clean the air drawn from the cutting benches
        also: [the baghouse]
      - name: respirator fit program
        nature: program
        audience: staff
        described: the yearly matching of each worker to a face piece that seals
        also: [the mask fitting]
    Wellbeing:
      - name: hearing conservation program
        nature: program
        audience: staff
        described: the yearly ear tests and the protection that goes with them
        also: [the hearing van]
      - name: vibration exposure tracking
        nature: process
        audience: staff
        described: the logging of how long each cutter holds a powered tool
        also: [trigger time]
      - name: heat illness prevention
        nature: process
        audience: staff
        described: the summer scheme of rest breaks and early starts
        also: [the shade and water rule]
  Site Rules:
    Pit and Shop:
      - name: highwall examination
        nature: process
        audience: staff
        described: the look at every rock face for loose pieces before a shift starts
        also: [the morning walk]
      - name: lockout procedure
        nature: process
        audience: staff
        described: the steps that cut power to a machine before anyone reaches into it
        also: [the padlock rule]
      - name: new miner induction
        nature: process
        audience: staff
        described: the required lessons before anyone may work in the pit
        also: [the green hat course]
    Heights and Rigging:
      - name: fall arrest harnesses
        nature: equipment
        audience: staff
        described: the webbing and lanyards worn near any open edge
        also: [the tie-off gear]
      - name: lifting slings
        nature: equipment
        audience: staff
        described: the fabric loops that go around a stone for hoisting
        also: [the web straps]
      - name: rope access certification
        nature: program
        audience: staff
        described: the qualification for working on towers without a scaffold
        also: [the ropes ticket]
Finance:
  Receivables:
    Billing:
      - name: progress billing
        nature: process
        audience: customers
        described: the monthly claim for the share of a job that is done
        also: [the pay application]
      - name: retainage tracking
        nature: process
        audience: staff
        described: the watch on money that contractors keep until a job closes
        also: [the holdback list]
      - name: lien waiver exchange
        nature: process
        audience: customers
        described: the trading of signed papers for each payment
        also: [the release swap]
    Credit:
      - name: contractor credit check
        nature: process
        audience: staff
        described: the look at a new buyer's record of paying
        also: [the trade references]
      - name: surety bond program
        nature: program
        audience: staff
        described: the guarantees that let us bid on public work
        also: [the bonding line]
      - name: material deposit terms
        nature: process
        audience: staff
        described: the rule on what a buyer pays before we saw
        also: [the down payment rule]
  Accounting:
    Costing:
      - name: job costing system
        nature: system
        audience: staff
        described: the software that sets hours and stone used against each estimate
        also: [the cost ledger]
      - name: block stock valuation
        nature: process
        audience: staff
        described: the year-end pricing of the rock in the stacks
        also: [the yard count]
      - name: landowner royalty statement
        nature: process
        audience: staff
        described: the quarterly account of what we owe for rock taken from leased ground
        also: [the stone rent]
    Payroll and Payables:
      - name: certified payroll
        nature: process
        audience: staff
        described: the weekly proof of what crews were paid on public jobs
        also: [the prevailing wage report]
      - name: crew time clock app
        nature: system
        audience: staff
        described: the tool with which masons record their hours against a job
        also: [the phone punch]
      - name: fuel card program
        nature: program
        audience: staff
        described: the scheme by which drivers and foremen fill up on account
        also: [the diesel cards]
People:
  Craft:
    Apprentices:
      - name: stonecutter apprenticeship
        nature: program
        audience: staff
        described: the paid path from beginner to journeyman
        also: [the four-year bench]
      - name: trade school partnership
        nature: process
        audience: staff
        described: the arrangement that brings local students in for a term
        also: [the shop class link]
      - name: journeyman test piece
        nature: process
        audience: staff
        described: the worked block by which a learner's skill is judged
        also: [the proof stone]
    Hiring:
      - name: spring crew recall
        nature: process
        audience: staff
        described: the round of calls that brings seasonal hands back when the pit reopens
        also: [the call-back list]
      - name: referral bonus
        nature: program
        audience: staff
        described: the reward for bringing in someone who stays
        also: [the finder's money]
      - name: applicant tracking system
        nature: system
        audience: staff
        described: the software that holds job seekers' details
        also: [the hiring inbox]
  Benefits:
    Allowances:
      - name: boot and tool allowance
        nature: program
        audience: staff
        described: the yearly sum toward safety footwear and chisels
        also: [the boot money]
      - name: travel per diem
        nature: program
        audience: staff
        described: the daily sum for crews working away from home
        also: [the road pay]
      - name: family health plan
        nature: program
        audience: staff
        described: the insurance that we offer to staff and their dependents
        also: [the medical cover]
      - name: profit sharing plan
        nature: program
        audience: staff
        described: the part of each year's earnings that goes to the staff
        also: [the December check]
Administration:
  Office:
    Computers:
      - name: office phone system
        nature: system
        audience: backstage
        described: the service that routes calls to desks, the yard and the scale house
        also: [the switchboard]
      - name: drawing file server
        nature: system
        audience: backstage
        described: the shared store of every project's plans and letters
        also: [the job drive]
      - name: two-way radios
        nature: equipment
        audience: staff
        described: the handsets that link the pit, the yard and the mill
        also: [the walkies]
    Contracts:
      - name: subcontract review
        nature: process
        audience: staff
        described: the reading of a builder's terms before we sign
        also: [the redline]
      - name: insurance certificate requests
        nature: process
        audience: customers
        described: the issuing of proof of cover to each site
        also: [the COI desk]
      - name: mineral lease register
        nature: process
        audience: staff
        described: the record of whose ground we may quarry and until when
        also: [the land file]
Executive:
  Strategy:
    Planning:
      - name: capital equipment plan
        nature: process
        audience: staff
        described: the ranking of which saws and loaders get replaced next
        also: [the machine list]
      - name: backlog forecast
        nature: process
        audience: staff
        described: the view of how many months of work are signed
        also: [the order book outlook]
      - name: shareholder reporting
        nature: process
        audience: staff
        described: the quarterly account of results that goes to the owning family
        also: [the cousins' packet]
