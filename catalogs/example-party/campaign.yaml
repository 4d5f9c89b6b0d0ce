# The campaign of the example party. Approvals are kept in a folder beside this file.
format: 1
kind: campaign
game: gurps
name: Example Party
budget: 100
disadvantage_limit: 40
quirk_limit: 5
skill_ceiling: 17
techniques_per_skill: 3
banned: [Trained by a Master, exotic]
needs_approval: [Magery]
house_rules: [house]
