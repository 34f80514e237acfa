Engineering:
  Ingest:
    Contribution:
      - name: RTMP gateway
        nature: system
        described: the entry point for broadcasts pushed over the old Flash-era protocol
        also: [the legacy ingress]
      - name: SRT listener
        nature: system
        described: the receiver for loss-tolerant contribution feeds that resend dropped packets
      - name: WHIP endpoint
        nature: system
        described: the address where presenters publish straight from a browser over WebRTC
        also: [WebRTC ingest]
    Live Channels:
      - name: input failover switch
        nature: system
        described: the logic that jumps to the backup feed when the primary dies
      - name: playout scheduler
        nature: system
        described: the software that strings recorded shows into a round-the-clock linear lineup
      - name: stream key service
        nature: system
        described: the issuer of the secret that each broadcaster needs to go live
      - name: social simulcast add-on
        nature: offering
        described: "the paid extra that repeats one broadcast to YouTube, Twitch and Facebook"
        also: [restreaming]
    Uploads:
      - name: resumable uploader
        nature: system
        described: the file transfer tool that picks up where a broken connection stopped
        also: [the tus server]
      - name: watch folder importer
        nature: system
        described: the agent that pulls in files dropped into a customer's bucket
      - name: media probe
        audience: backstage
        nature: system
        described: "the first inspection that reads a new file's tracks, codecs and duration"
    Field Hardware:
      - name: venue encoder appliance
        nature: equipment
        described: the box we ship to stadiums to compress camera output on site
        also: [the purple box]
      - name: bonded cellular backpack
        nature: equipment
        described: the wearable transmitter that combines several mobile connections for roaming crews
      - name: satellite downlink receiver
        nature: equipment
        described: the rack unit that takes broadcast feeds from the rooftop dish
        also: [the IRD]
  Transcoding:
    Live Encoding:
      - name: real-time transcoder
        nature: system
        described: the engine that converts an incoming broadcast into several sizes as it happens
      - name: slate generator
        nature: system
        described: the source of the holding picture shown when a feed disappears
      - name: graphics overlay compositor
        nature: system
        described: the layer that burns scoreboards and logos into the picture
        also: [the score bug burner]
    File Encoding:
      - name: chunked encoding farm
        audience: backstage
        nature: system
        described: the worker fleet that compresses slices of one file in parallel
        also: [split-and-stitch]
      - name: job priority queue
        audience: backstage
        nature: system
        described: the waiting line that decides whose files get converted first
      - name: per-title ladder optimizer
        nature: system
        described: the analysis that picks tailored bitrates and resolutions for each individual video
      - name: rush processing tier
        nature: offering
        described: the premium rate for having files converted ahead of everyone else's
    Codecs:
      - name: AV1 encoder
        nature: system
        described: the compressor for the newest royalty-free video format we support
      - name: HEVC preset library
        nature: system
        described: the collection of tuned compression settings for H.265 output
        also: [the x265 profiles]
      - name: HDR tone mapper
        nature: system
        described: the converter that fits high dynamic range pictures to ordinary screens
      - name: ultra HD package
        nature: offering
        described: the paid option for delivering pictures in 4K resolution
        also: [the UHD SKU]
    Audio:
      - name: loudness normalizer
        nature: system
        described: the stage that evens out volume between programs and commercials
        also: [the LUFS leveler]
      - name: surround downmixer
        nature: system
        described: the stage that folds six speaker channels into plain stereo
      - name: commentary track router
        nature: system
        described: the component that pairs each announcer's language with the right audio slot
    Picture Quality:
      - name: VMAF scorer
        audience: backstage
        nature: system
        described: the tool that rates how good compressed pictures look against the original
      - name: golden clip review
        audience: staff
        nature: process
        described: the side-by-side viewing of reference footage before compression settings change
        also: [the eyeball pass]
      - name: black frame detector
        audience: backstage
        nature: system
        described: the watcher that raises a flag when the picture goes dark
    Previews:
      - name: thumbnail extractor
        nature: system
        described: the job that grabs a still poster image from each video
        also: [the thumbnailer]
      - name: storyboard sprite builder
        nature: system
        described: the maker of tiled images shown while hovering over the seek bar
        also: [trick play tiles]
      - name: highlight clipper
        nature: system
        described: the editor that cuts short shareable moments out of a running broadcast
  Packaging:
    Manifests:
      - name: HLS playlist writer
        nature: system
        described: the component that produces the m3u8 index files for Apple-style streaming
        also: [the m3u8 service]
      - name: DASH manifest generator
        nature: system
        described: the component that produces the XML presentation description for MPEG-style streaming
        also: [the MPD builder]
      - name: rendition filter
        nature: system
        described: the rules that hide quality levels a given device cannot play
    Segments:
      - name: CMAF segmenter
        audience: backstage
        nature: system
        described: the cutter that slices video into fragments both streaming formats can share
      - name: just-in-time packager
        nature: system
        described: the service that wraps stored video only when a viewer requests it
        also: [JITP]
      - name: timed metadata injector
        nature: system
        described: the component that embeds ID3 tags at exact moments in a stream
    Low Latency:
      - name: partial segment publisher
        audience: backstage
        nature: system
        described: the component that releases slivers of video before the whole chunk finishes
        also: [LL-HLS parts]
      - name: WebRTC fanout relay
        audience: backstage
        nature: system
        described: the servers that spread sub-second video to many interactive viewers
        also: [the SFU]
      - name: wall clock synchronizer
        audience: backstage
        nature: system
        described: the mechanism that keeps all viewers on the same moment of play
      - name: betting-grade latency tier
        nature: offering
        described: the premium sub-second service sold to sportsbooks and auction houses
    Time Shift:
      - name: DVR window store
        audience: backstage
        nature: system
        described: the rolling buffer that lets viewers rewind a running broadcast
        also: [the rewind cache]
      - name: live-to-VOD recorder
        nature: system
        described: the service that turns a finished broadcast into an on-demand replay
        also: [L2V]
      - name: program guide importer
        nature: system
        described: the job that loads TV listings with each show's start and end
        also: [the EPG loader]
      - name: catch-up TV package
        nature: offering
        described: the paid option for watching the past week's shows after they air
  DRM:
    Licenses:
      - name: Widevine license proxy
        nature: system
        described: the service that grants decryption rights to Android and Chrome devices
      - name: FairPlay key server
        nature: system
        described: the service that grants decryption rights to Apple devices
        also: [the KSM]
      - name: offline entitlement store
        audience: backstage
        nature: system
        described: the record of who may watch downloaded titles without a connection
      - name: studio protection bundle
        nature: offering
        described: the paid set of safeguards that Hollywood rights holders demand
    Content Keys:
      - name: CPIX exchange
        nature: system
        described: the standard interface that hands encryption secrets to packaging systems
        also: [the SPEKE bridge]
      - name: key rotation ceremony
        audience: staff
        nature: process
        described: the witnessed routine for replacing our master encryption secrets
      - name: hardware security module
        nature: equipment
        described: the tamper-proof appliance that guards our root cryptographic secrets
        also: [the HSM]
    Anti-Piracy:
      - name: forensic watermark embedder
        nature: system
        described: the component that hides an invisible viewer identifier in the picture
        also: [the A/B marker]
      - name: concurrency limiter
        nature: system
        described: the check on how many screens one account uses at once
      - name: geo-blocking engine
        nature: system
        described: the check that refuses viewers outside the licensed territory
        also: [the geofence]
      - name: pirate hunting service
        nature: offering
        described: the paid search for stolen rebroadcasts of a customer's events
  Playback:
    Web:
      - name: HTML5 player core
        nature: system
        described: the JavaScript library that runs video inside desktop browsers
        also: [larkplay library]
      - name: embed loader
        nature: system
        described: the small snippet that places our video frame on a customer's page
        also: [the iframe shim]
      - name: skin editor
        nature: system
        described: the tool for changing the colors and buttons around the video
    Mobile:
      - name: iOS SDK
        nature: system
        described: the kit that developers use to show video on iPhones and iPads
        also: [LarkKit]
      - name: Android playback library
        nature: system
        described: the kit that developers use to show video on Google-powered phones
        also: [the Exo wrapper]
      - name: download manager
        nature: system
        described: the component that saves episodes to a phone for watching later
    Connected TV:
      - name: Roku channel template
        nature: system
        described: the starter BrightScript app for the popular purple-branded streaming sticks
        also: [the SceneGraph starter]
      - name: smart TV runtime
        nature: system
        described: the layer that runs our video on Samsung and LG sets
        also: [the Tizen build]
      - name: cast receiver app
        nature: system
        described: the software on a Chromecast that takes over viewing from a phone
        also: [the CAF app]
    Adaptation:
      - name: bitrate switching algorithm
        audience: backstage
        nature: system
        described: the logic that picks a quality level as network conditions change
        also: [ABR logic]
      - name: startup prefetcher
        audience: backstage
        nature: system
        described: the component that loads the opening seconds before anyone presses play
      - name: stall recovery handler
        audience: backstage
        nature: system
        described: the code that gets video moving again after it freezes
        also: [the gap jumper]
    Device Lab:
      - name: television test wall
        nature: equipment
        described: the bank of consumer screens on which each new build is tried
        also: [the TV zoo]
      - name: handset rack
        nature: equipment
        described: the shelf of wired-up phones and tablets that run automated checks
        also: [the phone farm]
      - name: device certification checklist
        audience: staff
        nature: process
        described: the steps a new model must pass before we call it supported
  Captions:
    Live Captions:
      - name: speech recognition engine
        nature: system
        described: the software that turns spoken words into on-screen text automatically
        also: [ASR]
      - name: broadcast caption decoder
        nature: system
        described: the reader of CEA-608 text carried inside incoming television signals
        also: [the 608 parser]
      - name: profanity masker
        nature: system
        described: the filter that stars out swear words in on-screen text
      - name: human stenographer service
        nature: offering
        described: the paid option of a professional typing along with a live event
        also: [CART booking]
    Subtitles:
      - name: WebVTT converter
        nature: system
        described: the tool that turns uploaded timed-text files into the browser's format
      - name: subtitle translation pipeline
        nature: system
        described: the automated steps that render on-screen dialogue text in other languages
        also: [auto-subs]
      - name: transcript editor
        nature: system
        described: the page where customers correct machine-written dialogue text line by line
      - name: audio description service
        nature: offering
        described: the paid narration of on-screen action for blind viewers
  Advertising:
    Ad Insertion:
      - name: ad stitcher
        nature: system
        described: the server-side component that splices commercials into each viewer's stream
        also: [SSAI]
      - name: cue marker parser
        audience: backstage
        nature: system
        described: the reader of SCTE-35 signals that announce a commercial break
        also: [the SCTE reader]
      - name: creative conditioner
        nature: system
        described: the step that re-encodes commercials to match the surrounding program
    Ad Decisions:
      - name: VAST resolver
        nature: system
        described: the client that follows chained XML responses to find a playable commercial
      - name: pod builder
        nature: system
        described: the logic that fits several commercials into one break
      - name: frequency capper
        nature: system
        described: the limit on how often one viewer sees the same commercial
    Ad Measurement:
      - name: impression beacon sender
        audience: backstage
        nature: system
        described: the service that tells advertisers each time their commercial was shown
      - name: fill rate dashboard
        nature: system
        described: the charts showing how much commercial break time was actually sold
      - name: advertiser discrepancy reconciliation
        nature: process
        described: the monthly comparison of our commercial counts with the buyers' own
  Platform:
    Public API:
      - name: REST API gateway
        nature: system
        described: the front door for every programmatic call that customers make
        also: [APIGW]
      - name: request throttler
        audience: backstage
        nature: system
        described: the guard that slows down clients who call us too often
      - name: version deprecation procedure
        audience: staff
        nature: process
        described: the steps for retiring an old interface with fair warning
    Console:
      - name: customer console
        nature: system
        described: the web application where account holders manage their channels and videos
      - name: role permissions editor
        nature: system
        described: the screen where administrators choose what each teammate may do
        also: [the RBAC page]
      - name: SAML login connector
        nature: system
        described: the link that lets customers sign in with their corporate identity
    Notifications:
      - name: webhook dispatcher
        nature: system
        described: the sender of HTTP callbacks when something changes in an account
        also: [the hook runner]
      - name: internal event bus
        audience: backstage
        nature: system
        described: the Kafka backbone that carries messages between our own services
      - name: quota warning mailer
        nature: system
        described: the sender of notices to accounts that are nearing their limits
    Media Library:
      - name: asset catalog
        nature: system
        described: the master record of every video a customer has stored
        also: [the MAM]
      - name: title search index
        audience: backstage
        nature: system
        described: "the lookup that finds videos by name, tag or description"
      - name: publishing embargo timer
        nature: system
        described: the control that keeps a video hidden until its release moment
Infrastructure:
  Delivery:
    Edge Caching:
      - name: edge cache fleet
        audience: backstage
        nature: system
        described: the servers near viewers that hold copies of popular video
        also: [the Varnish layer]
      - name: purge service
        nature: system
        described: the tool that removes stale copies from every delivery location
        also: [the invalidator]
      - name: signed URL validator
        audience: backstage
        nature: system
        described: the check that a viewing link is genuine and unexpired
      - name: dedicated CDN capacity
        nature: offering
        described: the delivery bandwidth that a customer pays to have set aside
    Origin:
      - name: origin shield
        audience: backstage
        nature: system
        described: the middle caching tier that protects source servers from repeated requests
        also: [the mid-tier]
      - name: premiere cache warmer
        audience: backstage
        nature: system
        described: the job that pushes a big new release outward before viewers arrive
      - name: cross-region replicator
        audience: backstage
        nature: system
        described: the service that copies fresh video to a second geographic site
    Traffic Steering:
      - name: multi-CDN selector
        nature: system
        described: the decision maker that sends each viewer to the best delivery provider
      - name: authoritative DNS
        audience: backstage
        nature: system
        described: the name servers that answer lookups for all our hostnames
      - name: regional drain procedure
        audience: staff
        nature: process
        described: the steps for moving viewers away from a location before work there
    Domains:
      - name: TLS certificate manager
        audience: backstage
        nature: system
        described: the automation that obtains and replaces HTTPS credentials before they expire
        also: [the ACME bot]
      - name: vanity hostname provisioner
        nature: system
        described: the automation that serves video under a customer's own web address
        also: [the CNAME wizard]
      - name: CORS rule engine
        audience: backstage
        nature: system
        described: the settings that say which websites' scripts may fetch a stream
  Network:
    Peering:
      - name: border router
        nature: equipment
        described: the chassis that connects our sites to the rest of the internet
        also: [the MX pair]
      - name: ISP peering review
        audience: staff
        nature: process
        described: the regular look at which broadband providers merit a direct interconnection
      - name: BGP route optimizer
        audience: backstage
        nature: system
        described: the software that shifts outbound traffic onto less congested internet paths
    Backbone:
      - name: transatlantic fiber link
        nature: equipment
        described: the leased ocean circuit between our American and European sites
        also: [the Frankfurt wave]
      - name: spine switch
        nature: equipment
        described: the central box that joins all racks within one data hall
      - name: layer four balancer
        audience: backstage
        nature: system
        described: the software that spreads incoming TCP connections across our servers
        also: [L4LB]
  Compute:
    Clusters:
      - name: Kubernetes control plane
        audience: backstage
        nature: system
        described: the brain that places our containers on machines and restarts them
        also: [k8s masters]
      - name: spot instance autoscaler
        audience: backstage
        nature: system
        described: the controller that rents cheap interruptible cloud machines as demand grows
      - name: GPU node pool
        nature: equipment
        described: the group of servers with graphics cards for accelerated compression
    Data Centers:
      - name: Ashburn server cage
        nature: equipment
        described: the locked enclosure holding our machines at the Virginia colocation site
        also: [IAD1]
      - name: rack power unit
        nature: equipment
        described: the metered strip that feeds electricity to each cabinet
        also: [the PDU]
      - name: remote hands procedure
        audience: staff
        nature: process
        described: the way we ask colocation staff to do physical work for us
    Storage:
      - name: mezzanine object store
        audience: backstage
        nature: system
        described: the repository of the high-quality source files that customers sent us
        also: [the mezz bucket]
      - name: cold archive mover
        audience: backstage
        nature: system
        described: "the job that shifts rarely watched video to cheaper, slower storage"
      - name: NVMe scratch array
        nature: equipment
        described: the fast flash disks that hold temporary files during conversion
      - name: long-term vault plan
        nature: offering
        described: the low-priced option for keeping old footage for many years
    Databases:
      - name: primary Postgres cluster
        audience: backstage
        nature: system
        described: "the main relational database holding accounts, channels and settings"
        also: [pg-main database]
      - name: Redis session cache
        audience: backstage
        nature: system
        described: the in-memory store of short-lived state about current viewers
      - name: backup restore drill
        audience: staff
        nature: process
        described: the regular exercise proving that saved database copies can be recovered
  Reliability:
    Monitoring:
      - name: synthetic stream checker
        audience: backstage
        nature: system
        described: the robot viewers that play test video from around the world
        also: [the canary viewers]
      - name: metrics backend
        audience: staff
        nature: system
        described: the time-series database behind our operational graphs and alerts
        also: [the TSDB]
      - name: log aggregator
        audience: staff
        nature: system
        described: the searchable collection of text output from all of our servers
    On-Call:
      - name: pager rotation
        audience: staff
        nature: process
        described: the schedule of who gets woken when something breaks
      - name: postmortem process
        audience: staff
        nature: process
        described: the blameless write-up and discussion that follows a serious failure
      - name: public status page
        nature: system
        described: the website that tells customers whether our services are healthy
    Capacity:
      - name: peak traffic forecast
        audience: staff
        nature: process
        described: the estimate of the largest audience we must carry each season
      - name: load test harness
        audience: staff
        nature: system
        described: the tool that simulates huge crowds of viewers against our systems
        also: [the stampede rig]
      - name: game day exercise
        audience: staff
        nature: process
        described: the planned rehearsal in which we break production parts on purpose
        also: [the chaos run]
    Releases:
      - name: deploy pipeline
        audience: backstage
        nature: system
        described: the automation that carries merged code out to production in stages
      - name: feature flag service
        audience: backstage
        nature: system
        described: the switchboard that turns new behavior on for chosen accounts
      - name: change freeze calendar
        audience: staff
        nature: process
        described: the list of dates when nobody may alter production
Data:
  Analytics:
    Viewer Experience:
      - name: player telemetry collector
        audience: backstage
        nature: system
        described: the intake for quality reports sent from every viewer's device
        also: [the heartbeat sink]
      - name: rebuffering dashboard
        nature: system
        described: the charts showing how often viewers wait on a spinning wheel
      - name: session trace viewer
        nature: system
        described: the timeline of everything that happened during one person's playback
      - name: QoE insights package
        nature: offering
        described: the paid reporting on how smooth viewing was for an audience
    Audience:
      - name: concurrent audience counter
        nature: system
        described: the running tally of how many people are watching right now
        also: [the CCV ticker]
      - name: engagement heatmap
        nature: system
        described: the chart of which parts of a video get rewatched or skipped
      - name: bot traffic classifier
        audience: backstage
        nature: system
        described: the model that separates automated plays from those by real people
    Exports:
      - name: raw log exporter
        nature: system
        described: the job that ships unprocessed delivery records to a customer's bucket
      - name: stats query API
        nature: system
        described: the programmatic interface for asking about viewing numbers by any dimension
      - name: scheduled report sender
        nature: system
        described: the job that emails customers their recurring viewing summaries
      - name: warehouse sharing add-on
        nature: offering
        described: the paid direct access to viewing tables from Snowflake or BigQuery
  Warehouse:
    Pipelines:
      - name: ClickHouse cluster
        audience: backstage
        nature: system
        described: the columnar database that stores billions of viewing events
        also: [the OLAP store]
      - name: nightly rollup job
        audience: backstage
        nature: system
        described: the batch run that condenses each day's events into summaries
        also: [the midnight DAG]
      - name: schema registry
        audience: staff
        nature: system
        described: the authority on which fields each kind of message may contain
    Metering:
      - name: usage metering pipeline
        audience: backstage
        nature: system
        described: the flow that counts each account's billable minutes and gigabytes
      - name: duplicate record scrubber
        audience: backstage
        nature: system
        described: the step that stops one delivery line from being counted twice
        also: [the deduper]
      - name: consumption true-up
        nature: process
        described: the monthly comparison of what we counted with what suppliers counted
    Reporting:
      - name: executive KPI board
        audience: staff
        nature: system
        described: the single screen of headline company numbers that leadership reads
      - name: metric definition review
        audience: staff
        nature: process
        described: the meeting where teams agree on how each number is calculated
      - name: self-serve BI workspace
        audience: staff
        nature: system
        described: the place where staff build their own charts without an analyst
  Machine Learning:
    Content Understanding:
      - name: scene boundary model
        audience: backstage
        nature: system
        described: the neural network that finds where one shot sequence ends
      - name: explicit content screener
        nature: system
        described: the classifier that flags nudity and violence in uploaded video
        also: [the NSFW model]
      - name: automatic chapter tagger
        nature: system
        described: the model that divides a long recording into titled sections
    Predictions:
      - name: recommendation engine
        nature: system
        described: the model that suggests what a viewer should watch next
        also: [the up-next ranker]
      - name: anomaly spotter
        nature: system
        described: the model that notices unusual dips in viewing before alerts fire
      - name: churn risk model
        audience: staff
        nature: system
        described: the predictor of which accounts are likely to leave us
Security:
  Application Security:
    Vulnerabilities:
      - name: dependency scanner
        audience: staff
        nature: system
        described: the tool that finds known flaws in the third-party libraries we use
        also: [the SCA bot]
      - name: bug bounty triage
        audience: staff
        nature: process
        described: the sorting of flaws that outside researchers report for a reward
      - name: threat modeling workshop
        audience: staff
        nature: process
        described: the design session that asks how a new feature could be attacked
    Abuse:
      - name: DDoS scrubbing layer
        audience: backstage
        nature: system
        described: the defense that absorbs floods of junk traffic aimed at us
      - name: web application firewall
        audience: backstage
        nature: system
        described: the filter that blocks malicious HTTP requests before they reach us
        also: [the WAF]
      - name: signup fraud filter
        audience: backstage
        nature: system
        described: the check that stops stolen cards and throwaway identities opening accounts
    Secrets:
      - name: credential vault
        audience: backstage
        nature: system
        described: the encrypted home of the passwords and tokens our services use
      - name: production bastion
        audience: staff
        nature: system
        described: the guarded jump host through which engineers reach live servers
        also: [the jumpbox]
      - name: break-glass procedure
        audience: staff
        nature: process
        described: the emergency route to administrator rights when normal approval is unavailable
  Compliance:
    Controls:
      - name: SOC 2 evidence collection
        nature: process
        described: the gathering of proof for our yearly independent controls report
        also: [the PBC list]
      - name: quarterly access recertification
        nature: process
        described: the periodic confirmation by managers that staff still need their permissions
      - name: phishing awareness program
        nature: program
        described: the scheme that teaches staff to spot deceptive emails
    Assurance:
      - name: security questionnaire workflow
        nature: process
        described: the way we answer prospects' long spreadsheets about our safeguards
      - name: trust center portal
        nature: system
        described: the site where buyers download our certifications and policies
      - name: supplier risk assessment
        nature: process
        described: the vetting of outside companies before they may handle our data
        also: [TPRM]
  IT:
    Identity:
      - name: staff single sign-on
        audience: staff
        nature: system
        described: the one login that employees use for every work application
        also: [workforce SSO]
      - name: corporate VPN
        audience: staff
        nature: system
        described: the encrypted tunnel that employees use to reach internal tools
      - name: leaver offboarding checklist
        audience: staff
        nature: process
        described: the steps for closing accounts when someone quits the company
    Devices:
      - name: laptop fleet
        audience: staff
        nature: equipment
        described: the portable computers that we issue to all employees
      - name: endpoint management agent
        audience: staff
        nature: system
        described: the software that enforces settings and patches on employees' computers
        also: [the MDM]
      - name: conference room kit
        audience: staff
        nature: equipment
        described: "the cameras, microphones and screens installed in our meeting spaces"
Product:
  Plans:
    Live Plans:
      - name: live starter plan
        nature: offering
        described: the entry-level subscription for small teams that broadcast occasionally
      - name: always-on channel plan
        nature: offering
        described: the flat monthly price for broadcasting around the clock
        also: [the linear SKU]
      - name: single event pass
        nature: offering
        described: the one-time price for broadcasting just one occasion without subscribing
      - name: dual-region redundancy option
        nature: offering
        described: the paid extra that runs a broadcast in two places at once
        also: [hot-hot]
    On-Demand Plans:
      - name: VOD growth plan
        nature: offering
        described: the mid-priced subscription for expanding libraries of recorded video
      - name: free developer tier
        nature: offering
        described: the no-cost allowance for programmers who are trying us out
        also: [the hobby SKU]
      - name: pay-as-you-go rate card
        nature: offering
        described: the list prices for accounts that make no commitment
        also: [PAYG]
      - name: back catalog import package
        nature: offering
        described: the fixed-price job of moving an existing library over to us
    Add-Ons:
      - name: white-label app suite
        nature: offering
        described: the ready-made phone and television applications sold under a customer's brand
      - name: bring-your-own-CDN option
        nature: offering
        described: the arrangement in which customers deliver through a provider they already pay
        also: [BYOC]
      - name: EU data residency option
        nature: offering
        described: the paid guarantee that video and records stay within Europe
      - name: audio-only streaming plan
        nature: offering
        described: the cheaper subscription for radio stations and podcast publishers
    Monetization:
      - name: FAST channel bundle
        nature: offering
        described: "the all-in price for running free, commercial-supported linear television"
      - name: pay-per-view toolkit
        nature: offering
        described: the product that lets customers sell tickets to individual broadcasts
        also: [PPV]
      - name: subscriber paywall module
        nature: offering
        described: the product that restricts viewing to people with a monthly membership
        also: [the SVOD gate]
      - name: ad revenue share plan
        nature: offering
        described: the pricing in which we take a cut of commercial income
  Design:
    Research:
      - name: usability study routine
        audience: staff
        nature: process
        described: the way we watch people attempt tasks in our prototypes
      - name: customer advisory council
        nature: program
        described: the standing group of key clients who comment on our direction
      - name: in-app survey widget
        audience: staff
        nature: system
        described: the small pop-up that asks signed-in users for their opinion
        also: [the NPS prompt]
    Interface:
      - name: UI component library
        audience: backstage
        nature: system
        described: "the shared buttons, forms and tables that our screens are built from"
        also: [the design kit]
      - name: accessibility conformance check
        audience: staff
        nature: process
        described: the test that our screens work for people with disabilities
        also: [the a11y pass]
      - name: first-run setup wizard
        nature: system
        described: the guided steps that take a new account to its initial video
  Documentation:
    Guides:
      - name: developer docs site
        nature: system
        described: the public home of our tutorials and reference pages
        also: [devdocs site]
      - name: interactive code playground
        nature: system
        described: the page where programmers try sample calls in the browser
      - name: release notes routine
        audience: staff
        nature: process
        described: the weekly writing of what changed for our customers
  Roadmap:
    Priorities:
      - name: feature request intake
        audience: staff
        nature: process
        described: "the way customers' wishes are recorded, merged and ranked"
      - name: early access process
        audience: staff
        nature: process
        described: the way chosen accounts get unfinished capabilities before everyone else
        also: [the beta track]
      - name: quarterly roadmap review
        audience: staff
        nature: process
        described: the meeting every three months that settles what gets built next
Support:
  Technical Support:
    Tickets:
      - name: help desk platform
        audience: backstage
        nature: system
        described: the tool where customers' questions arrive and agents answer them
      - name: severity escalation path
        nature: process
        described: the route by which an urgent case reaches engineers and managers
        also: [the sev ladder]
      - name: follow-the-sun handover
        audience: staff
        nature: process
        described: the daily passing of open cases between Lisbon and Brooklyn
    Diagnostics:
      - name: stream inspector
        nature: system
        described: the tool agents use to examine a customer's broadcast for faults
        also: [the stream doctor]
      - name: knowledge base
        nature: system
        described: the searchable collection of troubleshooting articles for our customers
      - name: account impersonation tool
        audience: staff
        nature: system
        described: the way agents see our product exactly as one customer does
        also: [view-as mode]
    Service Tiers:
      - name: premium support plan
        nature: offering
        described: the paid promise of quick answers at any hour
        also: [the platinum SKU]
      - name: named engineer retainer
        nature: offering
        described: the monthly fee for one dedicated technical contact who knows the account
        also: [the TAM seat]
      - name: enhanced uptime guarantee
        nature: offering
        described: the paid promise of higher availability backed by larger credits
        also: [the four nines SLA]
  Event Operations:
    Control Room:
      - name: multiviewer wall
        nature: equipment
        described: the bank of screens where operators watch every broadcast at once
        also: [the big mosaic]
      - name: talkback intercom
        nature: equipment
        described: the voice panel that connects our operators with crews on site
      - name: pre-show rehearsal
        nature: process
        described: the full run-through with a customer before they go on air
    Event Services:
      - name: managed broadcast service
        nature: offering
        described: the paid option of our operators running a customer's show
      - name: on-site crew package
        nature: offering
        described: the day rate for sending our technicians to the venue
      - name: flypack rental
        nature: offering
        described: the hire of a travel case of ready-wired transmission gear
  Customer Success:
    Onboarding:
      - name: guided implementation package
        nature: offering
        described: the paid weeks of expert help that get a new account running
        also: [the jumpstart]
      - name: go-live readiness check
        audience: staff
        nature: process
        described: the final confirmation before a new account sends us real viewers
      - name: video academy course
        nature: offering
        described: the paid classes that teach customers' engineers how streaming works
    Account Health:
      - name: account health scorecard
        audience: staff
        nature: system
        described: "the red, amber and green rating of how each client is doing"
      - name: executive business review
        audience: staff
        nature: process
        described: the periodic meeting with a client's leaders about results and plans
      - name: architecture tune-up workshop
        nature: offering
        described: the paid session in which we find savings in a client's setup
Sales:
  Accounts:
    Broadcasters:
      - name: regional broadcaster bundle
        nature: offering
        described: the combined offer for local television stations moving online
      - name: newsroom clipping package
        nature: offering
        described: the offer that lets journalists cut and publish breaking footage quickly
      - name: disaster recovery standby
        nature: offering
        described: the reserve transmission chain that networks pay for in case theirs fails
        also: [the DR seat]
    Sports:
      - name: league season package
        nature: offering
        described: the one price covering every fixture in a competition's year
      - name: college athletics bundle
        nature: offering
        described: the offer for university teams that broadcast many different sports
      - name: multi-camera viewing option
        nature: offering
        described: the paid extra that lets fans choose their own angle
        also: [angle picker]
    Enterprise and Education:
      - name: corporate town hall package
        nature: offering
        described: the offer for companies broadcasting leadership meetings to their employees
      - name: campus lecture plan
        nature: offering
        described: the per-student subscription for recording and replaying university classes
        also: [the EDU SKU]
      - name: committed spend agreement
        nature: offering
        described: the contract that trades a yearly minimum for lower rates
        also: [the annual commit]
      - name: nonprofit discount plan
        nature: offering
        described: the reduced pricing for charities and houses of worship
  Solutions:
    Demos and Proposals:
      - name: demo environment
        audience: staff
        nature: system
        described: the showcase account with sample channels that prospects get to see
        also: [the showroom tenant]
      - name: RFP response process
        audience: staff
        nature: process
        described: the way we answer formal tenders from large buyers
        also: [the bid desk]
      - name: proof-of-concept package
        nature: offering
        described: the small paid pilot that tests us on a prospect's own video
        also: [the POC kit]
  Partnerships:
    Resellers:
      - name: wholesale reseller plan
        nature: offering
        described: the discounted terms for agencies that sell our service onward
      - name: cloud marketplace listing
        nature: offering
        described: the offer that buyers can pay for through their hyperscaler bill
      - name: partner referral registration
        audience: staff
        nature: process
        described: the way allies claim credit for prospects they introduce to us
  Revenue Operations:
    Pipeline:
      - name: CRM workspace
        audience: staff
        nature: system
        described: "the database of our prospects, contacts and open opportunities"
      - name: weekly bookings call
        audience: staff
        nature: process
        described: the Monday meeting where sellers predict what will close
      - name: sales commission scheme
        nature: program
        described: the rules for what sellers earn on the contracts they close
    Quoting:
      - name: quote configurator
        audience: staff
        nature: system
        described: the tool that assembles products and prices into a formal offer
        also: [CPQ]
      - name: discount approval chain
        audience: staff
        nature: process
        described: the sequence of sign-offs needed to go below list price
      - name: territory assignment
        audience: staff
        nature: process
        described: the yearly division of regions and accounts among our sellers
Marketing:
  Demand:
    Website:
      - name: marketing website
        audience: customers
        nature: system
        described: the public pages where visitors first learn what we sell
      - name: pricing calculator
        audience: customers
        nature: system
        described: the public form that estimates a visitor's monthly bill
        also: [the cost estimator]
      - name: lead capture form
        audience: staff
        nature: system
        described: the fields a visitor fills in to hear from a seller
    Campaigns:
      - name: email nurture platform
        nature: system
        described: the tool that sends prospects a timed series of messages
        also: [the drip tool]
      - name: webinar production routine
        nature: process
        described: the way we plan and run online talks for prospects
      - name: paid search bidding
        nature: process
        described: the way we buy sponsored results on Google and Bing
        also: [SEM spend]
  Brand:
    Content:
      - name: case study approval
        nature: process
        described: the way a client's success story gets cleared for publication
      - name: engineering blog program
        nature: program
        described: the scheme that helps our developers write public technical articles
      - name: annual industry survey
        nature: process
        described: the yearly poll behind our report on the state of streaming
    Trade Shows:
      - name: exhibition booth
        nature: equipment
        described: the modular stand that we ship to industry conventions
        also: [the NAB stand]
      - name: portable demo rig
        nature: equipment
        described: the travel case of camera and screens for showing latency in person
      - name: conference speaker program
        nature: program
        described: the scheme that coaches and funds staff who give public talks
  Developer Relations:
    Community:
      - name: community forum
        nature: system
        described: the public message board where programmers help one another
      - name: open source sponsorship
        nature: program
        described: the money and time we give to free software we rely on
        also: [the OSS fund]
      - name: sample app gallery
        nature: system
        described: the collection of example projects that programmers can copy
Finance:
  Billing:
    Invoicing:
      - name: invoice generator
        nature: system
        described: the software that produces each customer's monthly bill
        also: [the bill run]
      - name: sales tax engine
        nature: system
        described: the software that works out VAT and state levies on each bill
      - name: service credit process
        nature: process
        described: the way we compensate customers when availability falls short
        also: [SLA refunds]
    Collections:
      - name: card payment gateway
        nature: system
        described: the connection that charges smaller customers' Visa and Mastercard accounts
      - name: overdue reminder sequence
        nature: process
        described: the escalating notices sent to customers who have not paid
        also: [dunning]
      - name: cash application routine
        nature: process
        described: the matching of incoming bank transfers to open bills
  Accounting:
    Close:
      - name: general ledger
        nature: system
        described: the official books where every company transaction is recorded
        also: [the ERP]
      - name: month-end close
        nature: process
        described: the recurring work of finalizing the books for each period
      - name: revenue recognition review
        nature: process
        described: the check on when contract income may be counted as earned
        also: [rev rec check]
    Spend:
      - name: travel expense policy
        nature: program
        described: the rules on what staff may claim for work trips
        also: ["the T&E rules"]
      - name: company card program
        nature: program
        described: the scheme that gives employees plastic for small business costs
      - name: supplier payment run
        nature: process
        described: the weekly batch of transfers to those we owe
        also: [the AP batch]
  Planning:
    Budgets:
      - name: annual budget cycle
        nature: process
        described: the yearly negotiation of what each department may spend
        also: [the AOP]
      - name: headcount planning model
        nature: system
        described: the spreadsheet of approved roles and what they will cost
      - name: cash runway projection
        nature: process
        described: the estimate of how long our money will last
    Margins:
      - name: cloud cost allocator
        nature: system
        described: the tool that attributes hosting spend to teams and customers
        also: [the showback tool]
      - name: bandwidth contract review
        nature: process
        described: the periodic look at what we pay carriers for transit
      - name: efficiency reward scheme
        nature: program
        described: the bonus for staff who find lasting savings in our infrastructure
People:
  Recruiting:
    Hiring:
      - name: applicant tracking system
        nature: system
        described: the database of job candidates and the stage each has reached
      - name: technical interview loop
        nature: process
        described: the series of conversations and exercises that engineering candidates go through
      - name: employee referral bonus
        nature: program
        described: the payment to staff who introduce someone we go on to hire
    New Hires:
      - name: onboarding buddy program
        nature: program
        described: the pairing of each newcomer with an experienced colleague
      - name: summer internship program
        nature: program
        described: the paid placements for students between academic years
      - name: visa sponsorship policy
        nature: program
        described: the rules on when we back a foreign hire's work permit
  Rewards:
    Pay:
      - name: salary band framework
        nature: program
        described: the published pay ranges for each role and level
        also: [comp ranges]
      - name: stock option plan
        nature: program
        described: the scheme that gives employees a right to buy company shares
        also: [the ESOP]
      - name: on-call stipend
        nature: program
        described: the extra pay for being reachable outside working hours
        also: [pager pay]
      - name: payroll system
        nature: system
        described: the software that calculates and sends everyone's wages
    Benefits:
      - name: health insurance plan
        nature: program
        described: "the medical, dental and vision cover that employees receive"
      - name: parental leave policy
        nature: program
        described: the rules on paid time away after a birth or adoption
      - name: retirement savings match
        nature: program
        described: the company's contribution toward what employees put aside for old age
        also: [the 401k top-up]
      - name: wellness allowance
        nature: program
        described: "the monthly money toward gyms, therapy and other self-care"
  Development:
    Growth:
      - name: performance review cycle
        nature: program
        described: the twice-yearly written appraisal of how each employee is doing
        also: [perf season]
      - name: career ladder
        nature: program
        described: the description of what is expected at each job level
        also: [the leveling guide]
      - name: mentorship circle program
        nature: program
        described: the small groups in which senior staff advise junior colleagues
      - name: learning budget
        nature: program
        described: the yearly money each employee may spend on books and courses
  Workplace:
    Offices:
      - name: door badge reader
        nature: equipment
        described: the wall unit that unlocks our entrances for staff cards
      - name: hybrid work policy
        nature: program
        described: the rules on how many days staff spend in the office
      - name: home office grant
        nature: program
        described: the one-time money for a desk and chair where staff live
        also: [the WFH kit]
      - name: office air conditioner
        nature: equipment
        described: the rooftop machine that keeps the Brooklyn floor cool
        also: [the HVAC]
Legal:
  Contracts:
    Customer Terms:
      - name: master agreement redlining
        audience: staff
        nature: process
        described: the negotiation of edits to our standard customer terms
        also: [MSA markup]
      - name: contract repository
        audience: staff
        nature: system
        described: the searchable archive of everything the company has signed
        also: [the CLM]
      - name: signature authority policy
        nature: program
        described: the rules on who may legally bind the company
    Licensing:
      - name: codec royalty reporting
        nature: process
        described: the declaration of what we owe patent pools for compression formats
      - name: copyleft clearance
        nature: process
        described: the check that borrowed GPL-style code does not oblige us to publish ours
      - name: inventor award scheme
        nature: program
        described: the bonus for employees whose ideas lead to patent filings
  Privacy:
    Viewer Data:
      - name: erasure request handling
        audience: customers
        nature: process
        described: the way we delete a person's records when they ask
        also: [the DSAR queue]
      - name: consent signal handler
        audience: customers
        nature: system
        described: the code that respects a viewer's choice about being tracked
        also: [the TCF reader]
      - name: retention schedule review
        audience: staff
        nature: process
        described: the periodic check on how long each kind of record is kept
    Takedowns:
      - name: copyright takedown process
        nature: process
        described: the way we remove video after a rights holder complains
        also: [the DMCA desk]
      - name: subpoena response procedure
        nature: process
        described: the way we deal with demands for records from courts and police
      - name: ethics hotline
        nature: program
        described: the confidential channel through which staff can report wrongdoing
        also: [the speak-up line]
Executive:
  Strategy:
    Company Goals:
      - name: OKR setting
        nature: process
        described: the quarterly choice of company objectives and their measurable results
      - name: all-hands meeting
        nature: program
        described: the monthly gathering where leadership updates the whole company
      - name: innovation week
        nature: program
        described: the yearly five days when staff build whatever they like
        also: [the hackathon]
    Board:
      - name: board pack preparation
        nature: process
        described: the assembly of slides and figures for our directors' meetings
      - name: investor update letter
        nature: process
        described: the regular note on progress sent to those who funded us
      - name: leadership offsite
        nature: program
        described: the retreat where senior managers settle the company's direction
