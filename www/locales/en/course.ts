export const course = {
  course: "Course",
  basics: "First steps",
  shape: "Shape",
  forks: "Forks",
  attack: "Attack",
  defence: "Defence, and playing White",
  renju: "Renju",
  openings: "Opening rules",
  lesson: "Lesson {number}: {title}",
  about: "Never played? {count} short {count|lesson starts|lessons start} from the first move.",
  tally: "{done} of {count} finished",
  finished: "{name}, finished",
  example: "An example: play the move that is shown.",
  yourTurn: "Exercise {number} of {count}",
  nextLesson: "Next lesson",
  lessonDone: "That is the lesson done. Look for its idea in your next game.",
  courseDone: "You have finished the whole course. Puzzles and games take it from here.",
  ownAbout: "A position that you saved, still to be solved",
  progress: "Your progress",
  lessonsFinished: "Lessons finished",
  rating: "Puzzle rating",
  mistakes: "Mistakes found in each reviewed game",
  askOpenThree: "Make an open three.",
  askTwoTwos: "Make two open twos with one stone.",
  askBlockAndBuild: "Block the three with an open three of your own.",
  askNearest: "Play as near the centre as the rule allows.",
  askDirect: "Place White’s stone for a direct opening.",
  askIndirect: "Place White’s stone for an indirect opening.",
  askThird: "Place the third stone where the rule allows it.",
  askEven: "Play the lettered point that leaves the most even game.",
  askWeaker: "Black offers A and B. Choose for White: play the one that is worse for Black.",
  needlessBlock: "There is no need to block: it is your move, and you are faster.",
  tooSlow: "A three is too slow here: your opponent’s attack comes first.",
  loneFour: "That four has only one point to make five, so it is blocked and gone.",
  loneThree: "That makes only one three, and too little is left once it is blocked.",
  counterFour: "That three can be blocked with a four, which you would have to answer.",
  fourFirst: "Only a five is faster than a four, so the block comes first.",
  wrongEnd: "That stops the three, but leaves the side where the attack goes on.",
  tooFar: "That is too far from the three: it still has room to become an open four.",
  notEnough: "That gets in the way of one row, but the attack works without it.",
  closedThree: "That three is not open: it has no room to become an open four.",
  oneTwo: "That makes only one open two. Find a point in line with two of your stones.",
  plainBlock: "That blocks, but threatens nothing, so your opponent moves freely again.",
  notNearest: "That is allowed, but you may play one line nearer.",
  isIndirect: "On the diagonal, the opening is indirect.",
  isDirect: "Straight beside the centre, the opening is direct.",
  takesBlack: "By the computer’s estimate Black is then well ahead, so your opponent takes Black.",
  takesWhite: "By the computer’s estimate White is then well ahead, so your opponent takes White.",
  strongerOffer: "By the computer’s estimate, that is the one that Black hopes for.",
  five: "Five in a row",
  "five.text":
    "Five in a row wins: across, down or slanting. You already have four. Put a stone where the lines cross to make five. It may go in a gap.",
  "block-four": "Block a four",
  "block-four.text":
    "A row that is one stone from five is called a four. Your opponent has one. Take the point that would finish it.",
  "win-first": "Win before you block",
  "win-first.text":
    "Both sides have a four, but it is your move. Always look for your own five before you block.",
  "open-four": "The open four",
  "open-four.text":
    "Four in a row with both ends free is an open four. Your opponent can block one end, and you win at the other. Make one from your three, which may have a gap.",
  "stop-three": "Stop an open three",
  "stop-three.text":
    "A three that can become an open four is an open three. Block it at once, right beside its stones: a move later is too late.",
  "broken-three": "The three with a gap",
  "broken-three.text":
    "A three with a gap is just as dangerous, and easy to overlook. Find your opponent’s. It can be blocked in the gap or at an end.",
  race: "Who is faster?",
  "race.text":
    "Both sides have an open three, and the one to move wins the race. Do not block: a four is faster than a three.",
  "open-three": "Open and closed threes",
  "open-three.text":
    "Only an open three forces an answer. It needs six points in a line with no enemy stone, and its stones within the middle four. Any other three is closed.",
  twos: "Build with twos",
  "twos.text":
    "An open two can become an open three. When nothing is urgent, play where one stone makes twos on two lines: they are the fuel for an attack.",
  "block-and-build": "Block with a threat",
  "block-and-build.text":
    "A three can be blocked at more than one point. If one of them gives you an open three, your opponent must answer you instead.",
  "which-end": "Which end to block",
  "which-end.text":
    "A blocked three can still become a four at its other end. See what that four would join, and block on the side where your opponent has more to gain.",
  "double-three": "Two threes at once",
  "double-three.text":
    "One threat can be blocked, but two cannot. Find the point where two of your twos cross, and make two open threes with one stone. Renju forbids this for Black, and Omok for both sides.",
  "four-three": "A four and a three",
  "four-three.text":
    "Make a four and an open three with one stone. Your opponent must block the four, and then your three wins.",
  "double-four": "Two fours at once",
  "double-four.text":
    "Closed threes look harmless, but each can become a four. Where two of them meet, one stone makes two fours.",
  "stop-fork": "See a fork coming",
  "stop-fork.text":
    "There is no open three to warn you, but your opponent is ready to make a four and a three. Find that point, and take it or spoil one of its rows.",
  initiative: "Keep the initiative",
  "initiative.text":
    "Whoever makes the threats has the initiative. Against an open three, a three of your own is too slow, but a four must be answered first. Look for one that wins.",
  vcf: "Four after four (VCF)",
  "vcf.text":
    "A four leaves only one answer, so it places a stone for free. Use that stone for the next four, until you have a fork. Players call this VCF: victory by continuous fours.",
  "right-four": "Choose the right four",
  "right-four.text":
    "Every four gives your opponent a stone too, and the wrong four can spoil the win. Read the whole line before you start.",
  vct: "Threat after threat (VCT)",
  "vct.text":
    "When fours alone do not win, mix in open threes. A three can be blocked in several ways, and you need a fork after each. This is VCT: victory by continuous threats.",
  "long-vct": "Plan a longer attack",
  "long-vct.text":
    "Work backwards. Pick the point where a fork could be, see which stones it lacks, and place each of them with a threat.",
  "counter-four": "Beware the counter-four",
  "counter-four.text":
    "If your three is blocked by a stone that makes a four, you must answer, and your attack may be over. Find your opponent’s closed threes, and attack where they cannot help.",
  "stop-vcf": "Stop a run of fours",
  "stop-vcf.text":
    "Once the fours begin, you have no choices left. Imagine that your opponent is to move, find the run of fours, and break it now.",
  "white-defends": "White: defend early",
  "white-defends.text":
    "White is a stone behind, and cannot wait for threes. Black’s twos are about to make two threes at once. Put one stone in the way of as many of them as you can.",
  "white-strikes": "White: strike back",
  "white-strikes.text":
    "White’s blocks add up to rows of their own. Before you block Black’s open three, count your fours: they may win first.",
  "foul-three": "Forbidden: two threes",
  "foul-three.text":
    "Renju offsets Black’s first move: Black may not make two open threes at once. A four with a three is allowed, and is the way that Black wins.",
  "foul-four": "Forbidden: two fours",
  "foul-four.text":
    "Black may not make two fours at once either. Try the forbidden point to see why it is one, and then win with a four and a three.",
  overline: "Forbidden: six in a row",
  "overline.text":
    "Black needs exactly five. Six or more is an overline, which is forbidden for Black, though it wins for White. Count before you play.",
  trap: "Use a forbidden point",
  "trap.text":
    "White has no fouls, and can use Black’s. Make a four whose only block is a point that Black may not play.",
  "set-trap": "Prepare a trap",
  "set-trap.text":
    "A trap may take a threat to prepare. Use it to line up your stones on a forbidden point, or to force a black stone that makes a point forbidden.",
  "avoid-trap": "Escape a trap",
  "avoid-trap.text":
    "As Black, watch every white row that runs through a point where you would foul. White is aiming at one now. Spoil that row while you still may.",
  pro: "Pro and Long Pro",
  "pro.text":
    "With no opening rule, Black has a large advantage. In Pro, Black starts on the centre and next plays outside the central 5×5. In Long Pro it is the 7×7.",
  swap2: "Swap2",
  "swap2.text":
    "You place three stones, two black and one white. Your opponent then takes either colour, or adds two stones and lets you choose. So make a start that you would play from either side.",
  "renju-openings": "Renju’s 26 openings",
  "renju-openings.text":
    "The first stone goes on the centre, the second touches it, and the third is within the central 5×5. A second stone straight beside the first makes a direct opening, and a diagonal one an indirect opening: 13 of each. The other player may then swap colours.",
  offers: "The fifth-move offers",
  "offers.text":
    "In RIF, Yamaguchi and Soosõrv-8, Black offers fifth moves, and White chooses the one that stays. So a start is only as good for Black as its weakest offer.",
};
