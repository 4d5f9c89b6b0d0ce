# The rules of combat in brief, for searching at the table. A topic with a `switch` is a house rule or another reading.
kind: reference
game: gurps
topics:
  - {name: Success rolls, group: Rolls, page: B343,
     text: "Roll three dice and try to get your effective skill or less; the amount you beat it by is your margin. A 3
       or 4 works whatever your skill, and a 17 or 18 never does. With an effective skill under 3 you may not roll at
       all, except to defend."}
  - {name: Critical success and failure, group: Rolls, page: B347,
     text: "A 3 or 4 is a critical success; so is a 5 once effective skill reaches 15, and a 6 once it reaches 16. An 18
       is a critical failure, as is any roll 10 or more over your skill. A 17 is one too unless your skill is 16 or
       better."}
  - {name: Quick Contest, group: Rolls, page: B348,
     text: "Each side makes one success roll and they compare margins, counting a failure as negative. The better margin
       wins, and the gap between the two is the margin of victory. Equal margins tie."}

  - {name: Resolving an attack, group: Attacking, page: B369,
     text: "The attacker rolls to hit, and the target may then try one Dodge, Parry or Block. If that fails, roll damage
       and take off DR. Multiply what is left for the damage type and location, then check for shock, major wounds and
       the rest."}
  - {name: Critical hits, group: Attacking, page: B556,
     text: "The target gets no defense, and you roll 3d for an extra effect. Damage is tripled on 3 or 18, doubled on 5
       or 16 and at its maximum on 6 or 15, all before DR; on 4 or 17 DR is halved, rounding down. A 7, 13 or 14 makes
       any penetrating damage a major wound, an 8 doubles shock, and a 12 makes the target drop what it holds. Other
       results add nothing."}
  - {name: Critical head blows, group: Attacking, page: B556,
     text: "A critical hit on the face, skull or eye uses its own 3d table. A 3 does maximum damage and ignores DR; 4-5
       halves DR and makes any penetration a major wound; 6-7 strikes an eye, or counts as 4 where it cannot. An 8
       forces a Do Nothing, 12-13 deafens (crushing) or scars (other types), and 14 makes the target drop a weapon. A 15
       does maximum damage, 16 double and 18 triple, and 17 halves DR; on this table halved DR rounds up."}
  - {name: Other critical results, group: Attacking, page: B556,
     text: "What a critical miss or a critical defense does is left to the GM, with the tables in the book."}
  - {name: Ranged attacks, group: Attacking, page: B550,
     text: "Add the target's Size Modifier and a range penalty: nothing out to 2 yards, then -1 at 3, -2 at 5, -3 at 7,
       -4 at 10, -5 at 15, -6 at 20, -7 at 30, -8 at 50, -9 at 70, -10 at 100 and so on. A distance between two steps
       uses the farther. The target may always Dodge, may Block an arrow or a thrown weapon, and may Parry a thrown
       weapon at -1. Odds are given for a single shot."}
  - {name: Hurting yourself, group: Attacking, page: B379,
     text: "Hit DR 3 or more with a bare hand or foot and you take 1 HP for every full 5 points of damage that you
       rolled. You never take more than the DR that you hit."}

  - {name: Dodge, group: Defending, page: B374,
     text: "Drop the fraction from Basic Speed, add 3, and subtract your encumbrance level."}
  - {name: Parry, group: Defending, page: B376,
     text: "Halve your skill, round down, add 3 and then the weapon's own modifier, such as -1 for a knife or +2 for a
       quarterstaff. Bare hands use DX or an unarmed skill and take -3 against a swung weapon, unless the skill is Judo
       or Karate. A weapon marked U cannot parry once it has attacked that turn. One marked F is a fencing weapon."}
  - {name: Block, group: Defending, page: B375,
     text: "Halve your Shield or Cloak skill, round down and add 3. You get one Block each turn."}
  - {name: Combat Reflexes and Defense Bonus, group: Defending, page: B374,
     text: "Combat Reflexes is worth +1 to Dodge, Parry and Block. A ready shield adds its Defense Bonus to all three
       against attacks from the front or the shield side, though not against firearms. Add both after halving skill. The
       sheet lists the Defense Bonus beside the defenses, not in them."}
  - {name: Retreat, group: Defending, page: B377,
     text: "Once each turn you may give ground as you defend, for +3 to a Dodge or +1 to a Parry or Block. A Parry gets
       the full +3 with a fencing weapon, Boxing, Judo or Karate."}
  - {name: Repeated parries, group: Defending, page: B376,
     text: "Every Parry after the first with the same weapon in a turn takes another -4, or another -2 with a fencing
       weapon. Trained by a Master halves this, and so does Weapon Master for its weapons."}
  - {name: Attacks from the side or behind, group: Defending, page: B390,
     text: "You defend at -2 against an attack from your side. You get no defense against one from behind, or one that
       takes you by surprise."}
  - {name: Parrying heavy weapons, group: Defending, page: B376,
     text: "Your weapon risks breaking when the one that it parries weighs at least three times as much."}

  - {name: Punches and kicks, group: Unarmed combat, page: B271,
     text: "A punch does thrust-1 crushing at reach C. A kick is at -2 to hit and does thrust crushing at reach C or 1,
       with +1 for heavy boots. Miss with a kick and you fall unless you make a Kicking or DX roll. Anyone can try
       either with DX."}
  - {name: Brawling, group: Unarmed combat, page: B182,
     text: "A DX/Easy skill that adds 1 per die of damage once it reaches DX+2. Each hand gets one parry, at -3 if the
       attack is a swung weapon."}
  - {name: Karate, group: Unarmed combat, page: B203,
     text: "A DX/Hard skill that adds 1 per die of damage at DX level and 2 per die from DX+1. It parries weapons
       without penalty. Your encumbrance level comes off its attacks and parries, as it does for Judo and fencing
       weapons."}
  - {name: Boxing, group: Unarmed combat, page: B182,
     text: "A DX/Average skill for punches alone, adding 1 per die of damage at DX+1 and 2 per die from DX+2. It parries
       kicks at -2 and swung weapons at -3."}
  - {name: Wrestling, group: Unarmed combat, page: B228,
     text: "A DX/Average skill worth +1 ST at DX+1 and +2 ST from DX+2. That ST counts when you attempt or resist a
       grapple, takedown, pin, choke or neck snap, and when you break free. Its parry needs both hands and is at -3
       against weapons."}
  - {name: Unarmed damage bonuses, group: Unarmed combat,
     text: "Bonuses from different skills never add up: you get the one for the skill that you rolled. A bonus per die
       goes by the number of dice in your thrust damage."}
  - {name: Blackjacks and saps, group: Unarmed combat, page: B271,
     text: "These do thrust crushing, which is already 1 better than a punch. They get no further +1."}
  - {name: Brawling parries all weapons at -3, group: Unarmed combat, switch: brawling-parry-all-weapons,
     text: "The -3 to a Brawling parry applies to weapon thrusts as well as swings."}

  - {name: Hit locations, group: Hit locations, page: B552,
     text: "Name a location and take its penalty, or roll 3d for a random one. Missing the vitals, skull, eye, face,
       neck or groin by exactly 1 hits the torso. The penalty doubles for the arm or hand behind a shield, and is halved
       for a grapple."}
  - {name: Torso, group: Hit locations, page: B398,
     text: "No penalty to hit, and 9-10 on the random roll. Wounds are normal."}
  - {name: Vitals, group: Hit locations, page: B399,
     text: "At -3 to hit, and never hit at random. Only impaling and piercing attacks, at x3 injury, and tight beams, at
       x2, can aim here. A major wound gives -5 to the knockdown roll."}
  - {name: Skull, group: Hit locations, page: B399,
     text: "At -7 to hit, and 3-4 on the random roll. The bone adds DR 2, and what gets through does x4 injury. A major
       wound gives -10 to the knockdown roll."}
  - {name: Eye, group: Hit locations, page: B399,
     text: "At -9 to hit, for impaling and piercing attacks, and never hit at random. It is wounded like the skull (x4
       injury, knockdown at -10) without the extra DR 2. Injury of more than a tenth of HP blinds it."}
  - {name: Face, group: Hit locations, page: B399,
     text: "At -5 to hit, and 5 on the random roll. A major wound gives -5 to the knockdown roll."}
  - {name: Neck, group: Hit locations, page: B399,
     text: "At -5 to hit, and 17-18 on the random roll. Crushing does x1.5 injury here and cutting x2."}
  - {name: Groin, group: Hit locations, page: B399,
     text: "At -3 to hit, and 11 on the random roll. A male takes twice the shock from crushing, and a major wound gives
       him -5 to the knockdown roll."}
  - {name: Arms and legs, group: Hit locations, page: B399,
     text: "At -2 to hit; a random 8 or 12 is an arm, and 6-7 or 13-14 a leg. Impaling, large piercing and huge piercing
       do only x1 injury. A single injury of more than half of HP cripples the limb."}
  - {name: Hands and feet, group: Hit locations, page: B399,
     text: "At -4 to hit; a random 15 is a hand and 16 a foot. Impaling, large piercing and huge piercing do only x1
       injury. A single injury of more than a third of HP cripples it."}

  - {name: Attack, group: Maneuvers, page: B365,
     text: "Make one attack and take a step. All your defenses remain open."}
  - {name: All-Out Attack, group: Maneuvers, page: B365,
     text: "Choose exactly one option: Determined, Double, Feint, Strong, Long or Suppression Fire. You may go forward
       by up to half your Move. You have no defense at all until your next turn."}
  - {name: All-Out Attack (Determined), group: Maneuvers, page: B365,
     text: "One attack at +4 in melee, or +1 at range. You may advance half your Move and cannot defend."}
  - {name: All-Out Attack (Double), group: Maneuvers, page: B365,
     text: "Attack the same foe twice, or spend both on one drawn-out attack such as cutting a throat. You may advance
       half your Move and cannot defend."}
  - {name: All-Out Attack (Feint), group: Maneuvers, page: B365,
     text: "Feint and then attack, both in this turn. You may advance half your Move and cannot defend."}
  - {name: All-Out Attack (Strong), group: Maneuvers, page: B365,
     text: "One attack with +2 damage, or +1 per die if that is more. You may advance half your Move and cannot
       defend."}
  - {name: All-Out Attack (Long), group: Maneuvers, page: MA97,
     text: "Your reach grows by 1 yard, though not past someone who stands or crouches in the way, and a swing loses 2
       damage or 1 per die, whichever is more. You may finish in a crouch, propped on a hand that is not holding the
       weapon: a failed DX roll leaves you kneeling, and a critical failure fallen. It combines with Telegraphic Attack,
       Tip Slash, Deceptive Attack and Rapid Strike, but not Defensive Grip. You may advance half your Move and cannot
       defend."}
  - {name: All-Out Attack (Suppression Fire), group: Maneuvers, page: B409,
     text: "Hose an area with a weapon whose rate of fire is at least 5. You cannot defend."}
  - {name: Committed Attack, group: Maneuvers, page: MA99,
     text: "Take +2 to hit (Determined) or +1 damage (Strong). You get one step, or two for -2 to hit, placed before the
       attack, after it or one on each side. Until your next turn you defend at -2 and cannot retreat. You also cannot
       defend with the weapon, hand or shield that attacked, nor Dodge if you kicked."}
  - {name: Defensive Attack, group: Maneuvers, page: MA100,
     text: "Step and attack for 2 less damage, or 1 less per die if that is more. In return you get +1 to Parry or to
       Block, unless the attack was a kick. Instead of the +1, you may parry with the unbalanced weapon that attacked."}
  - {name: Move and Attack, group: Maneuvers, page: B365,
     text: "Go up to your full Move and attack. In melee you are at -4, and the result can be no higher than 9. At range
       you take -2 or the weapon's Bulk, whichever is worse: -6 for a short bow, -8 for a longbow. You can neither Parry
       nor retreat afterwards."}
  - {name: All-Out Defense (Increased), group: Maneuvers, page: B366,
     text: "Pick Dodge, Parry or Block and have +2 to it until your next turn. You may step, or go half your Move if you
       picked Dodge."}
  - {name: All-Out Defense (Double), group: Maneuvers, page: B366,
     text: "When one defense fails, try a different one against the same attack. Parries with different hands count as
       different defenses. You may step."}
  - {name: Aim, group: Maneuvers, page: B364,
     text: "One turn of aiming adds the weapon's Accuracy to your shot. Two turns add 1 more than that, and three add 2
       more. You may step, and you may defend, but defending loses the aim."}
  - {name: Evaluate, group: Maneuvers, page: B364,
     text: "Each turn spent studying one foe gives +1 to your next attack on that foe, to a limit of +3. You may step
       and defend as usual."}
  - {name: Concentrate, group: Maneuvers, page: B366,
     text: "Give the turn to a mental task, with a step and any defense. If you defend, are hurt, are knocked down or
       are otherwise distracted, you must start over unless you make a roll of Will-3."}
  - {name: Feint, group: Maneuvers, page: B365,
     text: "Roll a Quick Contest of your skill against the foe's best melee skill; nothing happens unless your own roll
       succeeds. The foe's penalty is your margin, less the foe's margin if that roll succeeded too. It applies to
       defenses against your attacks next turn, and so to both blows of an All-Out Attack (Double). You may step and
       defend as usual."}
  - {name: Beat, group: Maneuvers, page: MA100,
     text: "A Feint that uses force: roll your skill with ST in place of DX. The foe resists with skill, based on either
       DX or ST. The penalty falls only on the weapon or shield that you knocked aside."}
  - {name: Ruse, group: Maneuvers, page: MA101,
     text: "A Feint that uses cunning: roll your skill with IQ in place of DX. The foe resists with skill, based on
       either DX or Per, or with Tactics."}
  - {name: Ready, group: Maneuvers, page: B366,
     text: "Draw, reload or otherwise prepare something, and take a step. You may defend, but hands that are busy cannot
       Parry or Block."}
  - {name: Move, group: Maneuvers, page: B364,
     text: "Go up to your full Move without attacking. All your defenses remain open."}
  - {name: Do Nothing, group: Maneuvers, page: B364,
     text: "You stay where you are and may still defend, at -4 if stunned. Stun and surprise force this maneuver. A
       table that allows 10 to 20 seconds to choose may also impose it when time runs out."}
  - {name: Change Posture, group: Maneuvers, page: B364,
     text: "Spend the turn going from one posture to another, without moving. All your defenses remain open."}
  - {name: Wait, group: Maneuvers, page: B366,
     text: "Say what you are watching for and what you will do when it happens. You act at that moment, moving as that
       action allows, and may defend meanwhile."}
  - {name: Stop Hit, group: Maneuvers, page: MA108,
     text: "A Wait in which you strike as your foe strikes, and you both roll to hit. If only one hits, the fighter
       struck takes a defense penalty; if both hit, the one with the smaller margin takes it, or both on a tie. The
       penalty is -1, or -3 for a Parry with the weapon that just attacked. An unbalanced or unready weapon is allowed
       this one Parry and no more."}
  - {name: Slam, group: Maneuvers, page: B371,
     text: "Run into the foe with a roll of DX, Brawling or Sumo Wrestling, which is not capped at 9; each of you deals
       HP x velocity / 100 dice of crushing to the other. It can be an Attack, a Move and Attack or an All-Out Attack.
       All-out, it may be Determined, Feint or Strong but not Long. Double means one weapon attack on someone that you
       pass, followed by one slam."}

  - {name: Evaluate helps defense, group: House maneuvers, switch: evaluate-defense,
     text: "While you Evaluate a foe you also defend against that foe at +1. This stays +1 however many turns you
       spend."}
  - {name: Tactical Evaluate, group: House maneuvers, switch: tactical-evaluate,
     text: "Study a foe for +1 to your defenses against that foe, and no attack bonus. Do it again on any later turn and
       the +1 lasts to the end of the fight."}
  - {name: Move and Evaluate, group: House maneuvers, switch: move-and-evaluate,
     text: "Go up to half your Move while you study a foe. Choose between Evaluate's bonus to attack and its bonus to
       defend."}
  - {name: Recoup, group: House maneuvers, switch: recoup,
     text: "Take a Concentrate maneuver and roll Meditation, Autohypnosis, Body Control or a similar skill to get back 1
       FP. You cannot do so again until something else has brought your FP back to full."}
  - {name: Opportunistic Wait, group: House maneuvers, switch: opportunistic-wait,
     text: "Wait to attack when the foe uses a technique or limb that you name. Against a foe who has only one, name a
       thrust or a swing, a line of attack, or both. If you guessed right, you have +1 to hit and +1 to defend against
       that attack."}
  - {name: Move and Ready, group: House maneuvers, switch: move-and-ready,
     text: "Go your full Move and roll DX, with the footing, distraction and shock penalties of an attack, -4 for the
       off hand without Ambidexterity, +1 for delver's webbing, +1 per level of High Manual Dexterity and -3 per level
       of Ham-Fisted. Success counts as one Ready; failure is only a Move, but keeps earlier progress. A critical
       failure drops the item and loses that progress, and an 18 is a catastrophe. Meanwhile you are at -2 against
       falls, obstacles and traps, cannot retreat, and cannot Parry or Block with the hands involved."}
  - {name: "Move and Ready, with fouling", group: House maneuvers, switch: move-and-ready-fouling,
     text: "This takes the place of the usual Move and Ready: choose half or full Move, then roll DX. A failure readies
       nothing, and at full Move it also tangles the item so that freeing it is a long action. A critical failure drops
       it."}

  - {name: Deceptive Attack, group: Attack options, page: B369,
     text: "For every 2 points of skill that you give up, the foe defends at -1. You must be left with at least 10."}
  - {name: Rapid Strike, group: Attack options, page: B370,
     text: "Split one attack with a ready weapon into two, both at -6; only one attack a turn can be split. It goes with
       Attack and All-Out Attack, and in Martial Arts with Committed and Defensive Attack too. Trained by a Master
       halves the penalty, and so does Weapon Master for its weapons."}
  - {name: Rapid Strike with a knife, group: Attack options, switch: knife-rapid-strike,
     text: "Two knife or dagger blows at the same hit location are at -4 each instead of -6."}
  - {name: Dual-Weapon Attack, group: Attack options, page: B417,
     text: "Strike once with each hand, at -4 to both unless the technique has bought that off. Without Ambidexterity
       the off hand takes another -4. A foe who faces both blows defends at -1."}
  - {name: Telegraphic Attack, group: Attack options, page: MA113,
     text: "Take +4 to hit and give the foe +2 to defend. Judge a critical hit by your skill before the +4. It cannot be
       a Deceptive Attack, and gains nothing from Evaluate or a feint."}
  - {name: Acrobatic Attack, group: Attack options, page: MA107,
     text: "Work a stunt into a Move and Attack, keeping to the restrictions of each. The stunt roll and the attack roll
       both take an extra -2."}
  - {name: Flying Attack, group: Attack options, page: MA107,
     text: "In a Move and Attack, run and then roll DX or Jumping to cover an extra half of your running broad jump. The
       attack is at -5 and can be no higher than 9. If the jump fails you fall and your turn is over."}
  - {name: "Tip Slash, Defensive Grip, and Grab and Smash", group: Attack options,
     text: "These options are in Martial Arts, and Pointsmith has no figures for them. Tip Slash may be part of an
       All-Out Attack (Long). Defensive Grip goes with neither that nor a Great Lunge."}
  - {name: Two-handed thrusts pierce armor, group: Attack options, switch: two-handed-thrust-pierce,
     text: "A thrust with a pointed two-handed weapon ignores 2 points of DR. Take them once from all layers together,
       stopping at 0."}
  - {name: Siege crossbows, group: Attack options, switch: siege-crossbows,
     text: "A scorpion has ST 38 and does thrust+4, which is 5d impaling. With two prods it has ST 45 and does 6d; with
       three, ST 55 and 7d. Those two larger engines shoot once, take 30 seconds to reload and need a crew to cock."}

  - {name: Giant Step, group: Extra effort, page: MA131,
     text: "Pay 1 FP for one more step, before or after you strike, in an Attack or a Defensive Attack. A critical miss
       does 1 HP of injury to your leg."}
  - {name: Great Lunge, group: Extra effort, page: MA131,
     text: "Pay 1 FP for the extra yard of All-Out Attack (Long), and its weaker swing, without giving up your defenses.
       It works in melee with Attack, Committed Attack or Move and Attack, but not with a Defensive Grip."}
  - {name: Heroic Charge, group: Extra effort, page: MA131,
     text: "Pay 1 FP to make a melee Move and Attack free of both the -4 and the limit of 9. A Flying Attack is still at
       -1 and an Acrobatic Attack at -2, and your defenses are restricted as usual."}
  - {name: Rapid Recovery, group: Extra effort, page: MA131,
     text: "Pay 1 FP before your first Parry to parry with an unbalanced weapon after an Attack, or with any weapon
       after a Move and Attack. A critically failed Parry ends the benefit."}

  - {name: Standing, group: Postures, page: B551,
     text: "You attack and defend with no modifier."}
  - {name: Crouching, group: Postures, page: B551,
     text: "Your melee attacks are at -2. Your defenses are unaffected."}
  - {name: Kneeling or sitting, group: Postures, page: B551,
     text: "Your melee attacks and your defenses are both at -2."}
  - {name: Crawling or lying down, group: Postures, page: B551,
     text: "Your melee attacks are at -4 and your defenses at -3, whether you lie face up or face down."}
  - {name: Getting up and going down, group: Postures,
     text: "Rising from the ground takes two Change Posture maneuvers, first to your knees and then to your feet, unless
       you use Acrobatic Stand. Diving forward takes you from standing to kneeling, or from either of those to crawling
       or face down. Falling back takes you from standing to sitting, or from standing, kneeling or sitting to face up.
       Some of these changes can be made during an attack."}
  - {name: Ground Fighting, group: Postures, page: MA73,
     text: "The technique buys off the -4 to attack while crawling or lying down. Every 2 points in it also take 1 off
       the -3 to defend, though -1 always remains."}
  - {name: Ground Fighting by roll, group: Postures, page: B231, switch: ground-fighting-roll,
     text: "Points in the technique do not reduce the -3 to defend by themselves. Roll against it instead: on a success
       you defend at -1."}
  - {name: Low Fighting, group: Postures,
     text: "The technique buys off the -2 to attack while crouching, kneeling or sitting. A successful roll against it
       also cancels the -2 to defend."}

  - {name: Banister slide, group: Stunts,
     text: "Roll DX-2 or Acrobatics-2 to slide down seated, or at -8 to do it on your feet. You travel at Move 5
       whatever your own Move, and a failure tips you off."}
  - {name: Tic-tac, group: Stunts,
     text: "Roll Acrobatics-4 or Jumping-4 to gain height by springing off a wall, or from one wall to another."}
  - {name: Vault or dive, group: Stunts,
     text: "Roll Acrobatics-4 to get over, under or through an obstacle in one turn where it would take two or more."}
  - {name: Spin, group: Stunts,
     text: "Roll Acrobatics or Running to turn and face any way at no cost in movement points."}
  - {name: Tumble, group: Stunts,
     text: "Roll Acrobatics to make yourself a harder target for ranged attacks. The GM sets the penalty."}
  - {name: Skid or swing, group: Stunts,
     text: "With a run-up you can skid across slippery ground, and with a rope or a chandelier you can swing. The GM
       sets the roll and the distance."}

  - {name: Long weapons in close combat, group: Close combat, page: MA117,
     text: "A weapon that lacks reach C is clumsy in your foe's hex. For each yard of its greatest reach, take -4 to
       skill and -1 to swing damage."}
  - {name: Grapple, group: Close combat, page: B370,
     text: "Roll DX or a grappling skill, with half the usual penalty for a hit location. It does no damage, but the foe
       has -4 DX with the part that you hold."}
  - {name: Takedown, group: Close combat, page: B370,
     text: "Each fighter rolls the highest of ST, DX and grappling skill in a Quick Contest. Whoever loses falls."}
  - {name: Breaking free, group: Close combat, page: B371,
     text: "Win a Quick Contest of ST to escape a hold. A foe who holds you with both hands has +5."}
  - {name: Evade, group: Close combat, page: B368,
     text: "With enough movement to get by, you pass a foe freely unless that foe tries to stop you, which calls for a
       Quick Contest of DX. You are at -5 if the foe stands, -2 if the foe kneels and +5 if the foe lies down. Add 2
       when you come from the side, or 5 from behind."}
  - {name: Striking at a weapon, group: Close combat, page: B400,
     text: "Hit it at -5 if its reach is C, -4 if its reach is 1 and -3 if it is longer. Its wielder can only Dodge, or
       Parry with that same weapon."}
  - {name: Disarming, group: Close combat, page: B401,
     text: "Strike at the weapon with another -2, which fencing weapons are spared. If the defense fails, roll a Quick
       Contest of Disarming against the foe's weapon skill or Retain Weapon. Winning sends the weapon 1 yard away;
       otherwise it is left unready, unless the foe won by 3 or more. On a critical failure you lose your own weapon."}
  - {name: Armed Grapple, group: Close combat, page: MA67,
     text: "Grapple with your weapon, against which the foe has any defense. A one-handed weapon other than a cloak
       first takes a Ready to grip in both hands, and no weapon can attack or defend while it holds someone. You may go
       on to a takedown, pin, choke or Arm Lock. Letting go is a free action."}
  - {name: Bind Weapon, group: Close combat, page: MA67,
     text: "As an attack, trap a fencing blade with your own by stepping into close combat from within 1 yard, or trap
       any weapon in reach with a jitte or sai. On the turn after you parried it, the foe can only Dodge or Parry with
       that weapon, retreating if desired; at other times any defense works. Neither weapon can be used during the bind,
       and both fighters have -2 DX. Either may drop a weapon freely at any moment, and you may let go on your turn."}
  - {name: Escaping a bind, group: Close combat, page: MA67,
     text: "Spend a whole turn on a Quick Contest of your weapon skill against the foe's Bind Weapon, based on DX or on
       ST. If you lose a contest based on ST, you drop your weapon unless you make a roll of skill or Retain Weapon."}
  - {name: Binding with hooked weapons, group: Close combat, switch: bind-with-hooked-weapons,
     text: "Hilted blades, axes, and spears or polearms with hooks or wings can also bind. Their skills qualify you to
       learn Bind Weapon."}
  - {name: Trip, group: Close combat, page: MA81,
     text: "You can trip only a foe whose ST is no more than your Basic Lift. At ST 9 that means foes up to ST 16, and
       at ST 16, up to ST 51."}

  - {name: Damage and wounding, group: Damage and injury, page: B379,
     text: "A damage roll is never less than 0 for crushing or 1 for other types. Take off the DR of every layer,
       multiply the rest and round down, with a minimum of 1 HP if anything got through. Small piercing is x0.5; cutting
       and large piercing are x1.5; impaling and huge piercing are x2. Everything else is x1."}
  - {name: Blunt trauma, group: Damage and injury, page: B379,
     text: "A blow that flexible armor stops completely still hurts. You lose 1 HP for every full 5 points of crushing,
       or every full 10 points of cutting, impaling or piercing."}
  - {name: Knockback, group: Damage and injury, page: B378,
     text: "Crushing damage, and cutting damage that does not get through DR, pushes the target 1 yard for every full
       ST-2 points rolled, using the target's ST. The target falls unless it makes a roll of DX, Acrobatics or Judo.
       That roll is at -1 for each yard beyond the first."}
  - {name: Shock, group: Damage and injury, page: B419,
     text: "On the turn after you are hurt, DX, IQ and skills are at -1 for each HP lost, to a limit of -4. With 20 HP
       or more, it takes a tenth of your HP to give each -1. Defenses are unaffected."}
  - {name: Major wounds and knockdown, group: Damage and injury, page: B420,
     text: "An injury of more than half your HP, or one that cripples, calls for a HT roll. Fail and you fall stunned
       and drop what you hold; fail by 5 or more and you pass out. A major wound modifies the roll by -5 for the face,
       the vitals or a male's groin, and by -10 for the skull or eye. A lesser wound that causes shock in the skull,
       face, eye or vitals needs the roll too, without those modifiers."}
  - {name: Stun, group: Damage and injury, page: B420,
     text: "You must Do Nothing, you defend at -4 and you cannot retreat. A HT roll as each of your turns ends lets you
       recover."}
  - {name: Crippling, group: Damage and injury, page: B420,
     text: "A blow to a limb, hand or foot costs no more HP than the least that cripples it, but twice that much
       destroys it forever. Otherwise roll HT when the fight is over. On a success it mends as your HP return, on a
       failure it takes 1d months, and on a critical failure it never mends."}
  - {name: Low HP, group: Damage and injury, page: B419,
     text: "With less than a third of your HP left, your Move and Dodge are halved, rounding up."}
  - {name: Low FP, group: Damage and injury, page: B426,
     text: "With less than a third of your FP left, your Move, Dodge and ST are halved, rounding up; damage and HP stay
       as they were. Once you are at 0 FP or below, every FP that you spend takes 1 HP with it."}
  - {name: Staying conscious, group: Damage and injury, page: B419,
     text: "At 0 HP or below, you pass out unless you make a HT roll on each turn in which you act. The roll is at -1
       for every full multiple of your HP below zero."}
  - {name: Death, group: Damage and injury, page: B419,
     text: "Make a HT roll to survive when you reach -1 x HP, and again at -2, -3 and -4 x HP. At -5 x HP you die with
       no roll."}
  - {name: Mortal wounds, group: Damage and injury, page: B423,
     text: "Missing a roll to survive by only 1 or 2 leaves you helpless and dying. Roll HT every 30 minutes: a failure
       kills you, and a critical success pulls you through. Getting HP back is not enough; you need surgery or
       Restoration."}
  - {name: Bleeding, group: Damage and injury, page: B420, switch: bleeding,
     text: "Once a minute, roll HT at -1 for every full 5 HP that you have lost. You lose 1 HP on a failure and 3 on a
       critical failure. First Aid stops it, as does a critical success or a run of three successes."}
  - {name: Edge protection, group: Damage and injury, switch: edge-protection,
     text: "An edge cuts only if its damage is more than twice the DR of the outermost armor; otherwise the blow is
       crushing. Either way, subtract the DR of all layers."}
  - {name: Falling, group: Damage and injury, page: B431,
     text: "Your velocity is the square root of 21.4 times the yards fallen, rounded: 8 from 3 yards, 9 from 4 and 10
       from 5. A successful Acrobatics roll shortens the fall by 5 yards."}
  - {name: Falling and collision damage, group: Damage and injury, page: B430,
     text: "HP x velocity / 100 is the number of dice of crushing damage, not points, and a hard surface doubles it.
       Round to whole dice, with halves going up. Below one die, use 1d-3 up to 0.25, 1d-2 up to 0.5 and 1d-1 above
       that."}
  - {name: Dropping on a foe, group: Damage and injury, page: B402,
     text: "You attack at -2, and the foe has no defense if your Stealth wins a Quick Contest against Vision-2. From
       higher than 2 yards you take falling damage whether or not you hit. The foe counts as a soft landing unless
       wearing rigid DR 3 or more."}

  - {name: Using a Combination, group: Combinations,
     text: "Announce it, then roll its steps in order, each at your present level for that move. The first roll that you
       fail ends it, even if that is the opening defense. An attack that the foe defends against has not failed. You get
       one Combination a turn, and it cannot be part of a Rapid Strike."}
  - {name: Recognizing a Combination, group: Combinations,
     text: "A foe who has watched it before, or who has Style Familiarity with its style, may try to read it. That is a
       Quick Contest of the foe's best weapon, Duelling or Style skill against the skill of its first step. Winning
       gives +3 to every defense against its attacks."}
  - {name: Feints in a Combination, group: Combinations,
     text: "A feint uses up a whole step, and one made before the Combination starts is no help to it. Feints within it
       add together against its later attacks and lapse when it ends. Losing the contest does not end the Combination;
       only failing your own roll does. A feint as the last step is wasted."}
  - {name: Only the best feint counts, group: Combinations, switch: combo-best-feint-only,
     text: "Feints in a Combination do not add together. Its later attacks use the best one."}
  - {name: Several defenses in a Combination, group: Combinations,
     text: "Defenses in a row are backups against a single attack. Try them in order and stop at the first that works."}
  - {name: A failed defense ends a Combination, group: Combinations, switch: combo-stop-on-failed-defense,
     text: "The first defense that fails ends the Combination, even when another defense would have come next."}

  - {name: Feints use the whole margin, group: Alternative readings, switch: feint-full-margin,
     text: "The foe's defense penalty is your whole margin, with nothing taken off for the foe's own success."}
  - {name: Major wounds by HT, group: Alternative readings, switch: major-wound-ht,
     text: "A major wound is measured against half your HT instead of half your HP. Crippling still goes by HP."}
  - {name: Edge protection from all layers, group: Alternative readings, switch: edge-protection-total-dr,
     text: "To cut, damage must be more than twice the DR of all layers together, not just twice the outermost."}
  - {name: Defensive Attack helps every defense, group: Alternative readings, switch: defensive-attack-all-defenses,
     text: "A Defensive Attack gives its +1 to Dodge, Parry and Block alike."}
  - {name: Slams are always all-out, group: Alternative readings, switch: slam-all-out-only,
     text: "A slam must be an All-Out Attack. You cannot make one with Attack or Move and Attack."}
  - {name: Beats and Ruses on plain attributes, group: Alternative readings, switch: raw-attribute-feints,
     text: "Roll ST itself for a Beat and IQ itself for a Ruse, instead of your skill based on that attribute."}
  - {name: One roll to stay conscious, group: Alternative readings, switch: single-consciousness-roll,
     text: "Roll HT to stay conscious just once, when you drop to 0 HP, instead of every turn."}
