# An example campaign. Copy it to a folder of your own: approvals are kept beside it.
format: 1
kind: campaign
game: gurps
name: Example Campaign
budget: 150
disadvantage_limit: 50
quirk_limit: 5
skill_ceiling: 18
banned: [Trained by a Master]
house_rules: [house]
