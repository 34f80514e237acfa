Quarry/Extraction/Ledge Sawing:
  notes:
    - A saw that runs short of water glazes its diamonds long before it wears them out.
    - Rock under stress creeps shut behind the blade, so we shim every long cut as we go.
    - We lay out cuts to follow the natural seams, because a seam inside a block wastes the whole block.
  measures:
    - {name: ledge sawing rate, unit: square feet an hour, range: [35, 90]}
  problems:
    - thing: diamond belt saw
      symptom: block deliveries stalled behind an unfinished cut
      cause: a guide bar pinched when the rock closed on it
      fix: steel shims dropped into the kerf behind the bar
    - thing: quarry wire saw
      symptom: a promised bench left hanging on its back cut
      cause: a cable that parted at a worn crimp
      fix: a restrung cable with every crimp pressed anew
    - thing: undercut chain saw
      symptom: blocks supplied with one end out of square
      cause: track rails that had settled into soft fill
      fix: rails reset on timber cribbing and leveled

Quarry/Extraction/Turning and Splitting:
  notes:
    - A cut is turned onto a bed of loose spalls, which takes the shock that would otherwise crack it.
    - Wedges are struck in turn and then left to work, since a hurried split runs off the line.
    - Nobody stands on the ledge below while a cut is being turned.
  measures:
    - {name: sound block recovery, unit: "%", range: [38, 64]}
  problems:
    - thing: tipping air bags
      symptom: long blocks arriving shorter than ordered
      cause: a slice that fell unevenly and broke across the middle
      fix: a matched pair of cushions fed from one manifold
    - thing: line drill
      symptom: blocks with ragged ends that would not square up
      cause: holes wandering because of a worn steel guide
      fix: a new guide bushing and closer hole spacing
    - thing: hydraulic splitter
      symptom: block orders held with nothing split to load
      cause: a burst hose on the power pack
      fix: a sleeved hose routed clear of the rubble

Quarry/Extraction/Stripping:
  notes:
    - We keep explosives well above the building stone, because a shock leaves cracks that only show at the saw.
    - Topsoil is piled apart from waste rock, since we need it back for reclamation.
    - Clay seams run deeper than the cores suggest more often than they run shallower.
  measures:
    - {name: stripping depth, unit: feet, range: [12, 45]}

Quarry/Block Yard/Grading:
  notes:
    - Wet stone always looks darker, so nobody calls a color in the rain.
    - Buff lies above gray in our ledges, and the stone where they meet is sold as variegated.
    - We measure a block by the largest sound rectangle inside it.
  measures:
    - {name: select grade share, unit: "%", range: [14, 33]}
  problems:
    - thing: block grading
      symptom: gray stone turning up in a buff order
      cause: color judged while the faces were still wet
      fix: a second look at every face once it has dried
    - thing: block grading
      symptom: coarse stone supplied against a select order
      cause: a block judged from its one clean face
      fix: a washed and graded face at each end
    - thing: block tagging
      symptom: stone from the wrong ledge sent to a job
      cause: painted numbers worn off over the winter
      fix: stamped metal plates wired to each block
    - thing: block tagging
      symptom: a buyer's chosen blocks sold to someone else
      cause: a hold mark painted on a face that was stacked inward
      fix: hold marks on both ends of the block
    - thing: block inventory database
      symptom: blocks promised that had already been sawn
      cause: mill withdrawals entered only at the end of the week
      fix: a scan of each block as it leaves the stack

Quarry/Block Yard/Seasoning:
  notes:
    - Green stone is full of sap and will burst if it freezes, so we stop quarrying before the hard frosts.
    - The mill lives all winter on what we stack by the fall.
    - Blocks sit on timbers, because stone left on bare clay draws up a stain.
  measures:
    - {name: block moisture content, unit: "%", range: [2, 9]}
  problems:
    - thing: block seasoning
      symptom: new stone flaking after the first frost
      cause: blocks released with quarry sap still in them
      fix: a moisture reading before any block is released
    - thing: block seasoning
      symptom: dark damp patches that would not leave new panels
      cause: fresh blocks stacked in the row for dry ones
      fix: separate rows for each month's cutting

Quarry/Heavy Plant/Lifting:
  notes:
    - We work out a block's weight from its measurements before anything is hooked to it.
    - Loaded machines have the right of way on the ramp.
    - Sharp spalls ruin more tires than mileage does, so the floor gets scraped every shift.
  measures:
    - {name: loader availability, unit: "%", range: [78, 97]}
  problems:
    - thing: block loader
      symptom: customer trucks waiting at the pit with nothing loaded
      cause: a failed seal on the lift cylinder
      fix: a rebuilt cylinder and a spare seal kit on the shelf
    - thing: stiffleg derrick
      symptom: oversize blocks stranded on the pit floor
      cause: broken strands found in the hoist rope
      fix: a new rope and a proof lift

Quarry/Heavy Plant/Water and Power:
  notes:
    - The lowest floor fills overnight after a storm, so the pump is checked before the saws are.
    - Cables cross the haul road only in a buried sleeve.
    - Every water line is drained at the end of the day once the nights turn cold.
  measures:
    - {name: sump water depth, unit: inches, range: [4, 40]}
  problems:
    - thing: pit dewatering pump
      symptom: block pickups canceled at a flooded ledge
      cause: a float switch jammed with silt
      fix: a caged float and a high-water alarm
    - thing: ledge generator
      symptom: a rush block order left half sawn
      cause: water in the diesel tank
      fix: a drained tank and a new fuel separator

Quarry/Land/Permits:
  notes:
    - Water that enters a sinkhole here can surface in a neighbor's spring the same day.
    - Runoff is sampled early in a storm, when it carries the most silt.
    - We regrade worked-out ground as we go, which keeps the bond down.
  measures:
    - {name: suspended solids at the outfall, unit: milligrams per liter, range: [6, 42]}

Quarry/Land/Reserves:
  notes:
    - We hold back part of each old ledge, so that additions to a building can match the original.
    - Only rock that has been cored counts as proven.
    - Neighbors mind early trucks more than they mind the saws.
  measures:
    - {name: proven reserve life, unit: years, range: [40, 75]}

Mill/Sawing/Slabbing:
  notes:
    - A block is bedded in plaster on the cart, since one that rocks will wreck a set of blades.
    - Slabs are washed as they come off the saw, before the slurry can dry on them.
    - The bed direction gets marked on every slab while it is still obvious.
  measures:
    - {name: slab yield, unit: "%", range: [58, 82]}
  problems:
    - thing: gang saw
      symptom: slabs delivered with wavy faces
      cause: blades that had lost their tension
      fix: retensioned blades and a gauge check before each block
    - thing: block circular saw
      symptom: deep score marks across thick slabs
      cause: a diamond segment thrown from the rim
      fix: a retipped blade and a slower entry feed
    - thing: monowire saw
      symptom: slabs tapering from one end to the other
      cause: a worn rubber liner on the guide wheel
      fix: new wheel liners and a realigned frame

Mill/Sawing/Jointing:
  notes:
    - We cut the longest pieces from a slab first and take the small ones from what is left.
    - A piece cut long can be saved, and a piece cut short cannot.
    - The ticket gives the finished size, with the joint already taken off.
  measures:
    - {name: recut rate, unit: "%", range: [1, 6]}
  problems:
    - thing: bridge saw
      symptom: panels that would not fit their openings
      cause: a slipping encoder on the cross travel
      fix: a new encoder coupling and a test cut each morning
    - thing: ashlar guillotine
      symptom: veneer pallets full of wedge-shaped pieces
      cause: chipped teeth along the lower jaw
      fix: a full set of new chisel teeth
    - thing: slab nesting software
      symptom: pieces supplied with the bedding running the wrong way
      cause: a setting that let parts be turned to save stone
      fix: a lock on rotation for every bedded part

Mill/Shaping/Planing:
  notes:
    - All the pieces of a run go through on one setup, so the profile carries across the joints.
    - The planer leaves the returns and inside corners for the hand cutters.
    - The last pass is a light one, because a heavy cut plucks the shell out of the face.
  measures:
    - {name: planer output, unit: linear feet a shift, range: [60, 190]}
  problems:
    - thing: molding planer
      symptom: chatter marks along a run of cornice
      cause: play in the tool head slides
      fix: shimmed slides and a lighter last pass
    - thing: profile grinder
      symptom: sill profiles that did not line up at the joints
      cause: a formed wheel worn out of shape during the run
      fix: a redressed wheel and a template check on every piece
    - thing: planer tool forging
      symptom: a molding that differed from the approved section
      cause: a cutter ground to a superseded template
      fix: the revision letter stamped on each cutter
    - thing: planer tool forging
      symptom: a ridge running the length of a molding
      cause: a cutter edge that chipped because it was left too hard
      fix: a longer temper and a test cut on scrap

Mill/Shaping/Turning and Routing:
  notes:
    - A column swells slightly below the middle, and a straight taper looks wrong from the street.
    - New programs are run in foam before they touch stone.
    - Balusters are turned with the bed level, or the weather splits them lengthwise.
  measures:
    - {name: spindle utilization, unit: "%", range: [45, 85]}
  problems:
    - thing: column lathe
      symptom: column drums that stepped at the joints
      cause: a tailstock that had crept off center
      fix: a recentered tailstock and a dry stack before shipping
    - thing: five-axis router
      symptom: arch stones gouged on the exposed face
      cause: a wrong tool length stored after a bit change
      fix: an automatic probe of each new bit
    - thing: toolpath library
      symptom: balusters made to an older pattern
      cause: two cutting files saved under one name
      fix: a single released file for each pattern

Mill/Finishing/Surfaces:
  notes:
    - Finishes are judged dry, in daylight, against the approved sample.
    - A raking light shows scratches that disappear under the shop lamps.
    - Oil soaks straight into limestone, so nothing greasy is set down on a finished face.
  measures:
    - {name: finish rework rate, unit: "%", range: [1, 7]}
  problems:
    - thing: honing line
      symptom: swirl marks showing on smooth panels in low sun
      cause: coarse grit carried into the last head
      fix: a rinse bar between the heads
    - thing: bush hammer machine
      symptom: paving with slick patches
      cause: flattened carbide points on one roller
      fix: new rollers fitted as a set
    - thing: sandblast booth
      symptom: blotchy texture across a set of panels
      cause: damp grit clogging the nozzle
      fix: an air dryer ahead of the pot

Mill/Finishing/Fitting:
  notes:
    - Marks go on a bed or a back, never on a face that will be seen.
    - An anchor slot too near the face leaves a lip that breaks off in the wind.
    - An error found on the shop floor costs far less than the same error found from a scaffold.
  measures:
    - {name: first-time fit rate, unit: "%", range: [90, 99]}
  problems:
    - thing: anchor slot cutter
      symptom: panel slots that missed the clips on the wall
      cause: a fence left at the previous job's offset
      fix: a first-piece check against the anchor detail
    - thing: dry fit
      symptom: an arch that would not close on site
      cause: a shop assembly done without joint spacers
      fix: spacers of the true joint width in every layup
    - thing: dry fit
      symptom: a rose window with one rib standing proud
      cause: a layup done on an uneven part of the floor
      fix: a leveled platform kept for layups
    - thing: piece marking
      symptom: masons unable to tell left returns from right
      cause: marks put on a face that the packing hid
      fix: marks on both the top bed and one end
    - thing: piece marking
      symptom: pallets of stone that nobody on site could identify
      cause: marking ink that washed off in the rain
      fix: a waterproof paint pen at every station

Mill/Plant/Water and Air:
  notes:
    - The saws run on recycled water, so when the press stops the whole mill soon follows.
    - Slurry sets hard in any pipe that is left to stand.
    - Air leaks are easiest to find at lunch, when the floor is quiet.
  measures:
    - {name: water recycling rate, unit: "%", range: [82, 96]}
  problems:
    - thing: slurry filter press
      symptom: every order paused while the saws had no clean water
      cause: a torn cloth that let mud into the clear tank
      fix: new cloths and a flush of the tank
    - thing: saw water clarifier
      symptom: a milky film dried onto finished stone
      cause: an empty flocculant drum
      fix: a low-level alarm on the dosing pump
    - thing: shop air compressor
      symptom: oil spots on finished faces
      cause: a ruptured separator that let oil into the lines
      fix: a new separator and a filter at each drop

Mill/Plant/Handling:
  notes:
    - Slabs travel on edge, because they snap under their own weight when carried flat.
    - Finished work is lifted with clean web slings and never with chain.
    - Nobody walks between a leaning slab and its rack.
  measures:
    - {name: handling breakage, unit: "%", range: [0.3, 2.5]}
  problems:
    - thing: overhead crane
      symptom: finished loads stuck on the shop floor
      cause: a burned contactor on the bridge drive
      fix: a new contactor and a spare in the crib
    - thing: vacuum lifter
      symptom: ring marks on the faces of panels
      cause: seals that had picked up grease
      fix: clean seals kept only for finished work

Mill/Production/Scheduling:
  notes:
    - Masons build from the bottom up, so we cut from the bottom up.
    - One missing stone can stop a whole wall.
    - We keep spare slab from each job's blocks until the last piece is set.
  measures:
    - {name: shop backlog, unit: weeks, range: [6, 22]}
  problems:
    - thing: weekly cutting schedule
      symptom: upper courses arriving before the base course
      cause: jobs sequenced by thickness to save setups
      fix: a sequence that follows the mason's setting order
    - thing: weekly cutting schedule
      symptom: a promised load missing its corner stones
      cause: hand work left off the list for the week
      fix: bench hours planned along with saw hours
    - thing: shop floor tracker
      symptom: ship dates given for pieces not yet sawn
      cause: a whole batch scanned as done at the first station
      fix: a separate scan for each piece
    - thing: rush recut procedure
      symptom: a setting crew idle for want of one stone
      cause: a replacement request left in the ordinary queue
      fix: a red ticket walked from station to station
    - thing: rush recut procedure
      symptom: a replacement stone as wrong as the first
      cause: a recut made from the same faulty ticket
      fix: a fresh site measurement before each recut

Mill/Production/Tooling:
  notes:
    - Soft stone wants a hard bond, and a blade made for granite is wasted here.
    - A steel core can be retipped several times if it has never been overheated.
    - Whoever takes the last spare writes the card for the next one.
  measures:
    - {name: planned share of repair hours, unit: "%", range: [48, 80]}

Carving/Studio/Banker Work:
  notes:
    - Every worked stone starts from one true flat face, and all else is measured from it.
    - Cut in from the edge toward the middle, or the corner flies off.
    - Each cutter puts a personal mark on a hidden bed.
  measures:
    - {name: bench hours per piece, unit: hours, range: [6, 60]}
  problems:
    - thing: tracery cutting
      symptom: glass that would not seat in new mullions
      cause: a glazing groove cut from the wrong datum
      fix: a groove gauge shared with the glazier
    - thing: tracery cutting
      symptom: window ribs that kinked at the joints
      cause: neighboring pieces worked from different copies of the pattern
      fix: one master pattern for both sides of each joint
    - thing: tracery cutting
      symptom: a cusp that snapped off during unpacking
      cause: a thin point worked across a weak bed
      fix: a new piece cut with the bed turned

Carving/Studio/Models:
  notes:
    - Ornament high on a wall needs deeper shadows than it seems to need on the bench.
    - We take no chisel to stone until the model is approved in writing.
    - The robot stops short of the surface, and the last layer is always cut by hand.
  measures:
    - {name: first-round model approvals, unit: "%", range: [55, 90]}
  problems:
    - thing: clay modeling
      symptom: ornament that looked flat from the street
      cause: a model judged at eye level
      fix: a viewing of each model from below
    - thing: clay modeling
      symptom: an approval visit with nothing fit to show
      cause: a model that dried and cracked over a weekend
      fix: wet cloths and plastic over every model at night
    - thing: clay modeling
      symptom: a carved panel too large for its recess
      cause: a model built to the outer size of the frame
      fix: the recess drawn full size on the modeling board
    - thing: plaster casting
      symptom: a copy that repeated the weathering of the original
      cause: a cast used without rebuilding its lost edges
      fix: lost detail made up in wax before the cast is approved
    - thing: plaster casting
      symptom: an oily mark left on an original carving
      cause: mold rubber put on without a barrier coat
      fix: a poultice and a tested barrier coat
    - thing: plaster casting
      symptom: a cast that came out twisted
      cause: a rubber mold lifted off without its jacket
      fix: a rigid jacket made before each mold is pulled
    - thing: roughing robot
      symptom: a capital delayed for want of a usable blank
      cause: a cut that went below the finished surface
      fix: a thicker allowance left for the hand work

Carving/Lettering/Inscriptions:
  notes:
    - Two people read every inscription aloud, one of them backward, before it is cut.
    - Letters are spaced by eye, because equal gaps look unequal.
    - Coarse stone will not hold a fine serif, so small text goes on select grade.
  measures:
    - {name: letter cutting pace, unit: letters a day, range: [25, 70]}
  problems:
    - thing: inscription proofing
      symptom: a donor's name misspelled on a wall
      cause: a name retyped from a phone message
      fix: a full-size proof signed by the donor's office
    - thing: inscription proofing
      symptom: a wrong year cut into a cornerstone
      cause: a correction that reached the office but not the bench
      fix: old proofs collected whenever a new one is issued
    - thing: stencil plotter
      symptom: ragged edges on blasted letters
      cause: a dull blade that tore the rubber
      fix: a fresh blade for each panel

Carving/Commissions/Ornament:
  notes:
    - Carving is priced by the hours in it, and the size of the stone says little about those.
    - Old photographs often tell us more than what is left on the wall.
    - A matching pair goes to one carver, since no two hands cut a leaf alike.
  measures:
    - {name: carving backlog, unit: weeks, range: [8, 36]}

Drafting/Detailing/Shop Drawings:
  notes:
    - Nothing is released to the mill from a set that has not been stamped.
    - We joint a wall to suit the blocks we can get, and tell the architect early.
    - Every projecting course gets a wash on top and a drip underneath.
  measures:
    - {name: drawing turnaround, unit: days, range: [8, 30]}
  problems:
    - thing: shop drawing submittal
      symptom: an architect marking up a superseded set
      cause: two revisions sent under one transmittal number
      fix: a new transmittal for every revision
    - thing: shop drawing submittal
      symptom: stone joints that missed the window lines
      cause: elevations drawn over an outdated background
      fix: a fresh background requested before each set
    - thing: cutting tickets
      symptom: a course of stones all too long by one joint
      cause: sizes taken from joint centers
      fix: a checker's initials on every sheet
    - thing: cutting tickets
      symptom: sills delivered without a drip
      cause: a section left off the piece sheet
      fix: a section required on every molded piece

Drafting/Detailing/Templates:
  notes:
    - Paper moves with the damp, so anything that a cutter scribes around is zinc or film.
    - A profile is taken from the most sheltered stone on the building, where it has worn least.
    - Patterns are kept after a job, because buildings come back.
  measures:
    - {name: template turnaround, unit: days, range: [2, 9]}
  problems:
    - thing: zinc template cutting
      symptom: left and right returns made as two lefts
      cause: a pattern marked on only one side
      fix: the hand stamped on both sides of each pattern
    - thing: zinc template cutting
      symptom: a new molding slightly fatter than the old
      cause: a pattern cut to the outside of the scribed line
      fix: each pattern tried against the original stone
    - thing: profile archive
      symptom: an addition that did not match the old cornice
      cause: a section filed under the building's former name
      fix: entries indexed by street address

Drafting/Survey/Field Measurement:
  notes:
    - No old building is plumb, level or square, whatever its drawings say.
    - A scan shows the face of a stone and tells nothing of how deep it goes into the wall.
    - We agree on one benchmark with the contractor before measuring anything.
  measures:
    - {name: scan registration error, unit: millimeters, range: [1, 6]}
  problems:
    - thing: laser scanner
      symptom: a site survey that had to be done again
      cause: a mirror knocked out of calibration in transit
      fix: a factory calibration and a padded case
    - thing: field measuring
      symptom: surrounds too wide for their openings
      cause: sizes taken before the brickwork was finished
      fix: a second visit once the backup wall is up
    - thing: field measuring
      symptom: steps that came up short of the landing
      cause: levels taken from the wrong benchmark
      fix: one benchmark marked and agreed with the builder
    - thing: point cloud server
      symptom: an architect unable to open the facade survey
      cause: a disk filled by duplicate uploads
      fix: more storage and a purge of the duplicates

Drafting/Survey/Anchor Engineering:
  notes:
    - Any metal that touches the stone is stainless, since rusting steel splits it.
    - Each panel carries its own weight back to the frame and none of its neighbor's.
    - A soft joint goes under every shelf angle, because the frame shrinks and the stone does not.
  measures:
    - {name: anchor capacity used, unit: "%", range: [40, 85]}
  problems:
    - thing: anchor calculations
      symptom: a permit held up by the building's engineer
      cause: corner panels checked at mid-wall pressure
      fix: a separate load case for the corners
    - thing: anchor calculations
      symptom: clips too short to reach the backup wall
      cause: a cavity widened after the numbers were run
      fix: a recheck whenever the wall section changes
    - thing: building model exchange
      symptom: panels shown clashing with the steel frame
      cause: two models with different origin points
      fix: a shared origin agreed in writing

Restoration/Assessment/Condition Surveys:
  notes:
    - Sound stone rings under the hammer, and stone that is letting go sounds dull.
    - A crack with a rust stain nearly always has an iron cramp behind it.
    - We look at the gutters first, since most decay begins with water from above.
  measures:
    - {name: share of stones needing repair, unit: "%", range: [3, 24]}
  problems:
    - thing: facade sounding
      symptom: a loose piece found on a wall reported sound
      cause: a bay skipped where the lift could not reach
      fix: a rope descent for every bay beyond the lift
    - thing: facade sounding
      symptom: repairs marked on the wrong stones
      cause: courses counted from the top by one surveyor and from the bottom by another
      fix: one numbered elevation carried by both
    - thing: defect mapping app
      symptom: repairs missing from the owner's report
      cause: marks lost when two tablets synced at once
      fix: one tablet assigned to each elevation

Restoration/Assessment/Matching:
  notes:
    - We match to the cleaned stone, because new work will soil to the same color in time.
    - The sand does more for the look of a joint than any pigment.
    - Matching the pore structure matters more than matching the shade.
  measures:
    - {name: first-sample match rate, unit: "%", range: [55, 88]}
  problems:
    - thing: stone matching
      symptom: new pieces standing out against the old wall
      cause: a match made to the soiled surface
      fix: a cleaned patch as the reference
    - thing: stone matching
      symptom: a repair that turned orange within a season
      cause: replacement stone with more iron than the original
      fix: a weathering test on every candidate stone

Restoration/Repair/Pointing:
  notes:
    - Mortar must be softer than the stone, so that the joint wears away first.
    - We do no lime work when frost is in the forecast.
    - Joints are raked square to the back, since mortar falls out of a V.
  measures:
    - {name: pointing pace, unit: linear feet a day, range: [35, 110]}
  problems:
    - thing: lime repointing
      symptom: fresh joints crumbling to powder
      cause: mortar that dried in the wind before it could cure
      fix: damp burlap kept over all new work
    - thing: lime repointing
      symptom: a white haze over a freshly pointed wall
      cause: joints sponged while the mortar was still wet
      fix: a stiff brushing once the mortar has firmed
    - thing: lime repointing
      symptom: hairline cracks along the new joints
      cause: deep joints filled in a single pass
      fix: deep joints packed in thin layers
    - thing: mortar pan mixer
      symptom: joints changing color from one lift to the next
      cause: pigment left in the pan from another job
      fix: a washout between batches
    - thing: joint raking saws
      symptom: nicked edges along the head joints
      cause: blades wider than the old joints
      fix: thinner blades and hand chisels at the ends

Restoration/Repair/Stone Repair:
  notes:
    - We keep as much of the original as will do its job.
    - A new piece is bedded the same way as the stone around it.
    - A patch over rusting iron only hides the next crack.
  measures:
    - {name: repair callback rate, unit: "%", range: [0.5, 5]}
  problems:
    - thing: dutchman repair
      symptom: a dark line showing around each new insert
      cause: epoxy squeezed out to the face
      fix: adhesive held back and the edge filled with lime
    - thing: dutchman repair
      symptom: a new insert that worked loose
      cause: dust left in the socket before bonding
      fix: a washed socket and a stainless pin
    - thing: crack pinning
      symptom: a repaired lintel opening up again
      cause: a rusting angle left in place behind it
      fix: the angle replaced before the rods went back in
    - thing: crack pinning
      symptom: a drill hole breaking out through a carved face
      cause: a rod angled from a guess at the stone's depth
      fix: a probe of the depth before any drilling
    - thing: grout injection pump
      symptom: lime runs down a finished wall
      cause: a stuck relief valve that blew out a joint
      fix: a new valve and a watcher on the far side

Restoration/Repair/Cleaning:
  notes:
    - Acid eats limestone, so brick cleaner never comes onto our scaffolds.
    - We start with the gentlest method, on a patch that nobody will see.
    - Open joints are filled before washing, or the water ends up indoors.
  measures:
    - {name: cleaning pace, unit: square feet a day, range: [80, 420]}
  problems:
    - thing: nebulous spray rig
      symptom: damp patches on the plaster indoors
      cause: a timer stuck open overnight
      fix: a new timer and a shutoff at the end of each shift
    - thing: laser cleaning unit
      symptom: a doorway left half cleaned before a ceremony
      cause: a chiller that tripped in the heat
      fix: a shaded stand and a flushed cooling loop
    - thing: poultice treatment
      symptom: a pale halo where a stain had been
      cause: paste applied with a hard edge
      fix: a wider second coat feathered outward
    - thing: poultice treatment
      symptom: salt crystals returning to a cleaned wall
      cause: a leaking downspout that kept the wall wet
      fix: a mended downspout and a second application

Restoration/Site Work/Access:
  notes:
    - Scaffold ties go into joints and never into the face of a stone.
    - Stone is landed over the uprights, where the deck is strongest.
    - Steel tube ends are capped, because rust drips stain the wall below.
  measures:
    - {name: days lost to weather each month, unit: days, range: [2, 9]}
  problems:
    - thing: mast climber
      symptom: an entrance closed under a stranded platform
      cause: a limit switch packed with grit
      fix: a sealed switch and a daily wipe-down
    - thing: swing stage
      symptom: a day of facade work lost with the sidewalk closed
      cause: a voltage drop along an undersized cord
      fix: a heavier cord on its own circuit
    - thing: scaffold handover
      symptom: masons turned away at the start of a shift
      cause: ties removed by another trade
      fix: a check of every tie each morning
    - thing: scaffold handover
      symptom: a doorway blocked by scaffold legs
      cause: a layout agreed without the building's manager
      fix: a walk with the owner before the first lift goes up

Restoration/Site Work/Setting:
  notes:
    - The top of an unfinished wall is covered every night.
    - We set on plastic shims, so that the weight does not squeeze the mortar out.
    - Weep holes get checked last, because someone always points them shut.
  measures:
    - {name: setting pace, unit: pieces a day, range: [12, 48]}
  problems:
    - thing: stone setting
      symptom: a brown stain creeping up new base stones
      cause: ground moisture carrying alkali out of the concrete
      fix: dampproofing on the backs and a flashing underneath
    - thing: stone setting
      symptom: edges spalling along a new course
      cause: steel shims left in the bed joints
      fix: the course reset on plastic shims
    - thing: stone setting
      symptom: mortar streaks down a new wall
      cause: scaffold boards left flat against the stone in a storm
      fix: the inside board turned back each night
    - thing: spider crane
      symptom: a street closure wasted with no stone lifted
      cause: an outrigger sensor that would not clear
      fix: a new sensor and wider pads
    - thing: punch list walk
      symptom: chips reported again after sign-off
      cause: two lists kept by different people
      fix: one shared list with a photo of each item
    - thing: punch list walk
      symptom: a closeout visit with no way to reach the defects
      cause: scaffold taken down ahead of the walk
      fix: a walk of each lift before it is struck

Restoration/Care Plans/Standing Contracts:
  notes:
    - Colleges want the noisy work done between commencement and move-in.
    - Anything that we take down is numbered, photographed and kept.
    - Churches plan around weddings and funerals, so we ask for the calendar first.
  measures:
    - {name: call-out response time, unit: hours, range: [2, 14]}

Restoration/Care Plans/Approvals:
  notes:
    - Commissions approve a sample on the wall faster than a description on paper.
    - The next mason will need to know what we used, so every mix is written down.
    - We photograph each stone before, during and after.
  measures:
    - {name: landmark approval time, unit: days, range: [20, 85]}
  problems:
    - thing: landmark commission filing
      symptom: work stopped by the city's preservation officer
      cause: a repair method missing from the approved scope
      fix: an amended filing with a sample panel
    - thing: landmark commission filing
      symptom: a hearing put off to the next month
      cause: photographs missing from the application
      fix: a second reader for every application
    - thing: treatment report
      symptom: a grant payment held for lack of records
      cause: before photos that carried no stone numbers
      fix: a numbered slate in every photo
    - thing: treatment report
      symptom: an owner given the wrong mortar recipe
      cause: a page carried over from another building's report
      fix: a blank template for each job

Shipping/Yard/Packing:
  notes:
    - Pieces are packed face to face and back to back.
    - The stone that is needed first goes on top.
    - Wet stone sealed in plastic grows mold within the week.
  measures:
    - {name: transit damage rate, unit: "%", range: [0.2, 2.4]}
  problems:
    - thing: crating
      symptom: brown stripes across the faces of new stone
      cause: green oak spacers that bled tannin in the rain
      fix: plastic spacers and dry pine only
    - thing: crating
      symptom: a crate that collapsed when it was lifted
      cause: runners nailed where they should have been bolted
      fix: bolted runners on all heavy crates
    - thing: banding machine
      symptom: chipped edges under the straps
      cause: tension set for rough veneer
      fix: corner guards and a lower setting for cut work
    - thing: shrink wrap station
      symptom: mildew on stone unwrapped at the site
      cause: covers sealed over wet pieces
      fix: vented covers and a day of drying first

Shipping/Yard/Loading:
  notes:
    - A stone load reaches its legal weight long before the trailer looks full.
    - Every load is photographed from both sides before it is tarped.
    - Road salt stains limestone, so winter loads are covered down to the deck.
  measures:
    - {name: truck turnaround, unit: minutes, range: [35, 110]}
  problems:
    - thing: yard forklift
      symptom: trucks leaving hours behind their slots
      cause: a mast chain stretched past its limit
      fix: a new pair of chains
    - thing: truck scale
      symptom: weight tickets that disagreed with the buyer's
      cause: mud packed under the deck
      fix: a cleaned pit and a recalibration
    - thing: load tally
      symptom: a pallet for another job on the trailer
      cause: two jobs staged in the same lane
      fix: one lane for each truck
    - thing: load tally
      symptom: a delivery that was one pallet short
      cause: a count taken before the last pallet was wrapped
      fix: a final count on the trailer

Shipping/Transport/Dispatch:
  notes:
    - City sites have nowhere to store stone, so an early truck is as bad as a late one.
    - Damage has to be written on the delivery ticket before the driver leaves.
    - We ask what will do the unloading before we choose the trailer.
  measures:
    - {name: on-time delivery rate, unit: "%", range: [84, 98]}
  problems:
    - thing: delivery booking
      symptom: a truck on site with no crane to unload it
      cause: a changed crane day that never reached the yard
      fix: a call to the site on the day before
    - thing: delivery booking
      symptom: a load sent to the contractor's office instead of the site
      cause: a billing address copied onto the ticket
      fix: a site address confirmed with the foreman
    - thing: load tracking portal
      symptom: shipments shown in the yard after they had arrived
      cause: a carrier's position feed that had lapsed
      fix: a restored feed and an alert when it goes quiet
    - thing: oversize load permitting
      symptom: a column held at the state line
      cause: a permit written for a road under repair
      fix: a route check on the morning of departure
    - thing: oversize load permitting
      symptom: a wide load parked short of the city
      cause: an escort booked for the wrong day
      fix: escorts booked along with the permit

Shipping/Transport/Fleet:
  notes:
    - Long pieces ride on two bearers only, since a third becomes a pivot.
    - Drivers retighten the straps at the first stop, once the load has settled.
    - Cut work travels on air suspension.
  measures:
    - {name: empty share of miles, unit: "%", range: [22, 46]}
  problems:
    - thing: flatbed trailers
      symptom: long sills arriving cracked
      cause: a leaking air spring that let the deck twist
      fix: new air springs on both axles
    - thing: boom truck
      symptom: pallets left at the curb instead of the scaffold
      cause: a dead remote for the hoist
      fix: a spare remote kept in the cab

Sales/Products/Blocks and Slabs:
  notes:
    - Fabricators who buy our blocks also bid against our mill, so their orders are kept from our estimators.
    - Blocks are sold by the cubic foot, after an allowance for rough sides.
    - Buyers are welcome to pick their own blocks in the yard.
  measures:
    - {name: monthly block sales, unit: cubic feet, range: [9000, 34000]}

Sales/Products/Cut Stone:
  notes:
    - We sell a range of color and never a single shade.
    - Repeating one profile saves a buyer more than thinning the stone does.
    - Lead time runs from approved drawings, whatever the date of the order.
  measures:
    - {name: cut stone lead time, unit: weeks, range: [7, 24]}

Sales/Products/Veneer and Landscape:
  notes:
    - Veneer turns the mill's offcuts into income.
    - Masons should draw from several pallets at once to blend the color.
    - Deicing salt ruins limestone steps, and we say so with every order.
  measures:
    - {name: veneer stock on hand, unit: tons, range: [300, 1400]}

Sales/Products/Byproducts:
  notes:
    - Much of what we quarry never becomes building stone, so the waste pile has to earn something.
    - Crushed rock is only worth hauling a short way, so its buyers are local.
    - Lime putty keeps for years if it stays covered and does not freeze.
  measures:
    - {name: waste sold on, unit: "%", range: [18, 48]}

Sales/Estimating/Bids:
  notes:
    - Every bid says who supplies the anchors and who unloads the truck.
    - Addenda arrive up to the last hour, so we check for them before sending a price.
    - Cast stone will always be cheaper on bid day, so we talk about how each looks after decades.
  measures:
    - {name: bid win rate, unit: "%", range: [18, 38]}
  problems:
    - thing: quantity takeoff
      symptom: a quote that left out the parapet copings
      cause: a roof plan missing from the set we priced
      fix: a check of the sheets against the drawing index
    - thing: quantity takeoff
      symptom: a price far above every other bid
      cause: mirrored elevations counted twice
      fix: a second estimator's check of the total cube
    - thing: estimating workbook
      symptom: a quote withdrawn on bid day
      cause: a freight formula overwritten with a number
      fix: locked formulas and a fresh copy for each bid
    - thing: bid leveling call
      symptom: a contractor expecting anchors that we had excluded
      cause: exclusions printed on a page that was not sent
      fix: exclusions moved to the first page
    - thing: bid leveling call
      symptom: two different prices given for one alternate
      cause: a revised figure that stayed in one estimator's notes
      fix: a written recap after every call

Sales/Estimating/Samples:
  notes:
    - One small sample promises a uniformity that no quarry can deliver, so we send a set.
    - We keep the twin of every approved sample.
    - The sample wall stays up until the job is accepted.
  measures:
    - {name: sample turnaround, unit: days, range: [2, 8]}
  problems:
    - thing: sample request form
      symptom: architects waiting on samples that were never sent
      cause: requests going to a closed mailbox
      fix: requests routed to the sample room's queue
    - thing: mock-up panel approval
      symptom: delivered stone rejected as too varied
      cause: a sample wall built from only the cleanest pieces
      fix: a rebuilt wall showing the full range
    - thing: mock-up panel approval
      symptom: a dispute over which finish was approved
      cause: a sample wall torn down before the job ended
      fix: signed photographs of every approved wall

Sales/Accounts/Dealers:
  notes:
    - We do not sell around a dealer to that dealer's own masons.
    - Dealers stock up in late winter, ahead of the building season.
    - A yard with a built display sells more than a yard with a brochure.
  measures:
    - {name: dealer fill rate, unit: "%", range: [85, 98]}
  problems:
    - thing: dealer ordering portal
      symptom: dealers ordering sills that were out of stock
      cause: stock counts refreshed only overnight
      fix: counts updated with every shipment

Sales/Accounts/Project Service:
  notes:
    - A change costs little before the slab is sawn and a great deal afterward.
    - Most stains on new work fade by themselves once the wall dries out.
    - The mason is often our buyer, but the architect decides whether we are asked again.
  measures:
    - {name: open change orders, unit: orders, range: [8, 45]}
  problems:
    - thing: change order pricing
      symptom: a charge that the contractor had never approved
      cause: stone recut on a spoken instruction
      fix: a signed order before any recut
    - thing: change order pricing
      symptom: revised stone that was never put into work
      cause: a signed change left in the sales folder
      fix: signed changes copied to drafting the same day
    - thing: warranty claim handling
      symptom: an owner left waiting for a site visit
      cause: a claim sent to a project manager who had left
      fix: one claims inbox with a named owner
    - thing: warranty claim handling
      symptom: a stain made worse by our own advice
      cause: a cleaner suggested without seeing the wall
      fix: a site visit before any advice is given

Sales/Marketing/Architects:
  notes:
    - A job is mostly won when our stone is written into the specification.
    - Architects who have stood in the quarry stop asking for stone without variation.
    - We photograph a building only after the scaffold is down and the wall has dried.
  measures:
    - {name: seminar attendance, unit: people, range: [8, 40]}
  problems:
    - thing: specification library
      symptom: architects specifying a finish we no longer make
      cause: an old guide left on the download page
      fix: a dated guide and a redirect from the old one

Quality/Laboratory/Testing:
  notes:
    - Specimens are broken both wet and dry, along the bed and across it.
    - Each new ledge is tested before any of it is sold.
    - Engineers design to the scatter in the results as much as to the average.
  measures:
    - {name: compressive strength, unit: psi, range: [4200, 8900]}

Quality/Laboratory/Certificates:
  notes:
    - A test report speaks only for the ledge that its specimens came from.
    - The hook of a tape wears loose, so tapes are checked like any other gauge.
    - How a specimen broke is recorded along with the load.
  measures:
    - {name: gauges in date, unit: "%", range: [88, 100]}
  problems:
    - thing: test certificate register
      symptom: a submittal returned for stale test data
      cause: an expired report still marked current
      fix: an expiry date on every report

Quality/Shop Checks/Final Checks:
  notes:
    - A dry seam shows as a dark line when a wetted face begins to dry.
    - Shell and small pits are part of the stone and no reason to reject it.
    - A spoiled piece is offered to the veneer line before it goes to the waste pile.
  measures:
    - {name: final check pass rate, unit: "%", range: [92, 99]}
  problems:
    - thing: final piece check
      symptom: a cracked piece reaching the site
      cause: a dry seam that only showed when wet
      fix: a wetting of every face before packing
    - thing: final piece check
      symptom: copings delivered with the slope reversed
      cause: a check that covered length and width only
      fix: a profile gauge in the final check
    - thing: color range blending
      symptom: one dark patch in the middle of an elevation
      cause: a whole bay cut from a single block
      fix: pieces from several blocks mixed in each bay
    - thing: color range blending
      symptom: a visible stripe where two deliveries met
      cause: each load blended only within itself
      fix: pieces held back to blend with the next load

Safety/Health/Dust:
  notes:
    - Our limestone holds little silica, but old mortar and sandstone hold plenty.
    - Floors are washed or vacuumed and never swept dry.
    - A respirator does not seal over a beard.
  measures:
    - {name: respirable silica level, unit: micrograms per cubic meter, range: [5, 38]}

Safety/Health/Wellbeing:
  notes:
    - The pit is hotter than the forecast, because white walls throw the sun back.
    - Numb fingertips are reported the same day.
    - New hires work shorter spells in their first hot week.
  measures:
    - {name: noise at the saws, unit: decibels, range: [84, 101]}

Safety/Site Rules/Pit and Shop:
  notes:
    - The pit answers to the mine inspectors, and the building sites to a different agency.
    - Faces are looked at again after heavy rain and after every thaw.
    - Only the person who hung a lock takes it off.
  measures:
    - {name: near misses reported each month, unit: reports, range: [4, 22]}

Safety/Site Rules/Heights and Rigging:
  notes:
    - Old stonework is never trusted as an anchor point.
    - A sling with a cut edge is destroyed on the spot, so that nobody borrows it.
    - There is a rescue plan before anyone goes over the edge.
  measures:
    - {name: rigging tagged in date, unit: "%", range: [90, 100]}

Finance/Receivables/Billing:
  notes:
    - A claim that misses the contractor's cutoff waits a whole month.
    - We sign an unconditional waiver only after the check has cleared.
    - Retainage often outlasts our part of a job by a year.
  measures:
    - {name: average collection time, unit: days, range: [48, 88]}
  problems:
    - thing: progress billing
      symptom: a monthly claim bounced by the contractor
      cause: stored stone billed without proof of insurance
      fix: photos and a certificate attached to each claim
    - thing: progress billing
      symptom: the same stone billed in two months
      cause: stored pieces counted again when they shipped
      fix: one running list of billed piece marks
    - thing: lien waiver exchange
      symptom: a contractor's draw held up by the bank
      cause: a waiver made out for the wrong period
      fix: waivers produced from the payment record
    - thing: lien waiver exchange
      symptom: a closing delayed for want of our signature
      cause: the only signer being away on a site
      fix: a second officer authorized to sign

Finance/Receivables/Credit:
  notes:
    - Stone cut for one building is worth almost nothing to any other.
    - The deadline for a lien notice differs from state to state.
    - The surety looks at our unfinished work as closely as at our cash.
  measures:
    - {name: receivables overdue, unit: "%", range: [6, 21]}

Finance/Accounting/Costing:
  notes:
    - Waste is charged to the job whose sizes caused it.
    - Royalty is owed on stone that is sold, and none on what goes to the waste pile.
    - A job's margin is not believed until the punch list is closed.
  measures:
    - {name: gross margin on cut stone, unit: "%", range: [19, 36]}

Finance/Accounting/Payroll and Payables:
  notes:
    - The wage on a public job follows the county and the task.
    - Off-road diesel is kept on its own account, since it is taxed differently.
    - Foremen approve hours before the week's payroll is run.
  measures:
    - {name: timecards needing correction, unit: "%", range: [2, 11]}

People/Craft/Apprentices:
  notes:
    - An apprentice's first task is a flat face, and it takes longer than anyone expects.
    - Learners practice on offcuts until their work can go on a wall.
    - Some of the planer work is known to only a few people, so each of them has a learner.
  measures:
    - {name: apprentice retention, unit: "%", range: [60, 90]}

People/Craft/Hiring:
  notes:
    - Most of our good hires already knew someone here.
    - Every candidate walks the mill before an offer, because the noise and wet are not for everyone.
    - We offer quarry hands winter work in the mill before we lay anyone off.
  measures:
    - {name: time to fill a trade job, unit: days, range: [25, 95]}

People/Benefits/Allowances:
  notes:
    - Carvers own their chisels, and we pay toward replacing them.
    - Most of our people have no desk, so notices also go up by the time clock.
    - Crews on distant jobs come home at least every other weekend.
  measures:
    - {name: benefit enrollment, unit: "%", range: [74, 95]}

Administration/Office/Computers:
  notes:
    - Stone dust kills an ordinary computer within a season, so shop terminals are sealed.
    - There is no phone signal on the pit floor.
    - Drawings are kept for as long as the building stands.
  measures:
    - {name: open help requests, unit: requests, range: [3, 24]}
  problems:
    - thing: office phone system
      symptom: site foremen unable to reach dispatch
      cause: a night greeting left on after a holiday
      fix: a schedule that switches the greeting by itself
    - thing: drawing file server
      symptom: approval drawings going out late
      cause: a failed disk that left the folders read-only
      fix: a new disk and a tested restore

Administration/Office/Contracts:
  notes:
    - We strike any clause that promises uniform color.
    - We accept no delay damages that run from a date before the drawings were approved.
    - Some of our leases were signed by the grandparents of the present owners.
  measures:
    - {name: contract review time, unit: days, range: [3, 15]}
  problems:
    - thing: insurance certificate requests
      symptom: a crew refused entry at the gate
      cause: an owner's name missing from the certificate
      fix: wording copied straight from the contract
    - thing: insurance certificate requests
      symptom: a crane pick called off by the site manager
      cause: a certificate that showed last year's policy
      fix: new certificates sent to all open jobs each policy year

Executive/Strategy/Planning:
  notes:
    - A saw is bought for decades, so we judge it across a slump as well as a boom.
    - Restoration holds up when new building slows.
    - We would sooner turn down a job than promise a date that the mill cannot keep.
  measures:
    - {name: signed backlog, unit: months, range: [5, 14]}
