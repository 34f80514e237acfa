Production:
  Bakehouse:
    - {name: deck oven, also: [Big Bertha], described: the stone-floored box that our loaves are baked in, nature: equipment}
    - {name: spiral mixer, described: the machine that kneads dough by the sackful}
    - {name: proofing cabinets, nature: equipment}
    - {name: allergen checklist, described: the form that keeps nuts out of the wrong batch}
  Delivery:
    - {name: route planning, described: the nightly job of deciding which van goes where}
    - crate count
IT:
  Ordering:
    - {name: ordering portal, also: [the portal], described: the site where hotels say what they want tomorrow}
    - {name: recipe database, described: the place where every formula is kept}
    - driver app
  Labels:
    - {name: label printer, described: the device that puts ingredients on each bag}
    - stock dashboard
Sales:
  Pricing:
    - {name: standing order rates, described: what regulars pay for the same basket each day}
    - {name: delivery surcharge, described: the extra we bill for drops out of town}
    - breakfast subscription
Finance:
  Billing:
    - monthly invoice run
    - fleet insurance
People:
  Benefits:
    - {name: night shift bonus, described: the extra pay for working while others sleep}
    - hygiene certification
  Wellbeing:
