# Every house rule on, and no budget of its own.
format: 1
kind: campaign
name: House rules
house_rules: [house]
