# Saved in format 1. Every later release must open this file: never edit it.
format: 1
kind: campaign
game: gurps
name: Released Campaign
budget: 160
disadvantage_limit: 50
quirk_limit: 5
skill_ceiling: 18
banned: [Catfall]
house_rules: [house]
severity: {wasted-points: error}
catalogs: [catalog.yaml]
awards:
  - {date: "2026-03-14", points: 5, reason: Won the duel}
waivers:
  - character: released-duelist
    code: banned
    subject: Catfall
    reason: Only at night
    date: "2026-12-25"
    message: Catfall is banned in this campaign. Remove it.
