# Builders and architects work by mail, and nobody here writes software. Jira holds work orders and claims.
gmail:
  share: 42%

slack:
  share: 29%
  folders:
    quarry: [Quarry]
    block-yard: [Quarry/Block Yard]
    land-and-permits: [Quarry/Land]
    mill-floor: [Mill]
    saws: [Mill/Sawing]
    planers-and-lathes: [Mill/Shaping]
    millwrights: [Mill/Plant, Mill/Production/Tooling]
    cutting-schedule: [Mill/Production/Scheduling]
    carving-studio: [Carving]
    drafting-room: [Drafting]
    restoration: [Restoration]
    site-crews: [Restoration/Repair, Restoration/Site Work]
    yard-and-trucks: [Shipping]
    sales: [Sales]
    bids: [Sales/Estimating]
    dealers: [Sales/Accounts/Dealers, Sales/Products/Veneer and Landscape]
    quality: [Quality]
    safety: [Safety]
    accounting: [Finance]
    people: [People]
    front-office: [Administration]
    managers: [Executive]

google_drive:
  share: 10%
  folders:
    shared_drives/quarry/operations: [Quarry]
    shared_drives/quarry/land-and-permits: [Quarry/Land]
    shared_drives/mill/production: [Mill]
    shared_drives/mill/plant-records: [Mill/Plant]
    shared_drives/carving/studio: [Carving]
    shared_drives/drafting/details: [Drafting]
    shared_drives/drafting/surveys: [Drafting/Survey]
    shared_drives/restoration/job-files: [Restoration]
    shared_drives/restoration/condition-reports: [Restoration/Assessment]
    shared_drives/restoration/care-plans: [Restoration/Care Plans]
    shared_drives/shipping/freight: [Shipping]
    shared_drives/sales/accounts: [Sales]
    shared_drives/sales/bids: [Sales/Estimating]
    shared_drives/quality/reports: [Quality]
    shared_drives/safety/records: [Safety]
    shared_drives/office/finance: [Finance]
    shared_drives/office/personnel: [People]
    shared_drives/office/general: [Administration]
    shared_drives/office/management: [Executive]

jira:
  share: 9%
  folders:
    quarry-work-orders: [Quarry]
    mill-work-orders: [Mill]
    carving-jobs: [Carving]
    drafting-requests: [Drafting]
    field-jobs: [Restoration]
    freight-desk: [Shipping]
    customer-claims: [Sales]
    quality-holds: [Quality]
    safety-actions: [Safety]
    office-requests: [Finance, People, Administration, Executive]

hubspot:
  share: 5%

fireflies:
  share: 3%
  folders:
    production-meetings: [Quarry, Mill, Carving, Shipping]
    drawing-reviews: [Drafting]
    job-meetings: [Restoration]
    sales-calls: [Sales]
    safety-and-quality: [Safety, Quality]
    management-meetings: [Finance, People, Administration, Executive]

confluence:
  share: 2%
  folders:
    shop-manual/quarry: [Quarry]
    shop-manual/mill: [Mill]
    shop-manual/carving: [Carving]
    shop-manual/drafting: [Drafting]
    shop-manual/shipping: [Shipping]
    shop-manual/quality: [Quality]
    field-manual/assessment: [Restoration/Assessment]
    field-manual/methods: [Restoration]
    safety-manual/procedures: [Safety]
    handbook/sales: [Sales]
    handbook/staff: [People]
    handbook/office: [Finance, Administration, Executive]

linear:
  share: 0

github:
  share: 0
