export const examples = {
  title: "Threes, fours and forks",
  about:
    "A short lesson, and the code that makes it. For boards like these on your own page, add this script once and copy any of them.",
  three: "1. The open three",
  threeText:
    "The three marked stones have room at both ends. If Black adds A or B, there are four in a row with both ends open, and White cannot block both. So White must answer now, at A or B.",
  threeHow: "A diagram needs only attributes. The heavy lines are the real edges of the board.",
  fork: "2. Two threes at once",
  forkText:
    "One three can be blocked. A black stone at A makes two, along the arrows, and White has only one move. This is a fork. Renju forbids Black to make it.",
  forkHow: "A record can stand inside the element. The book theme is for print.",
  fourThree: "3. The four-three",
  fourThreeText:
    "A four must be blocked at once, so a move that makes a four and a three together wins. Step through both of Black’s tries.",
  fourThreeHow: "A replay shows the record’s comments, marks and variations.",
  replayTitle: "Where does the four go?",
  replayStart: "Black can make a four in two ways. Choose one.",
  replayFork: "A four across, and a three with the marked stones.",
  replayBlock: "White must block the four.",
  replayOpenFour: "Now the three becomes an open four.",
  replayHasty: "This is a four too, but it makes nothing else.",
  replaySpoilt: "White’s block takes the very point that Black needed.",
  puzzles: "4. Your turn",
  puzzlesText: "Make an open four, find a four-three, and then stop White’s three.",
  puzzlesHow:
    "A record of many games makes a set. The first puzzle follows the teacher’s variations, and the computer judges the others.",
  puzzleAsk: "Make a four that White cannot stop.",
  puzzleRight: "Both ends are open.",
  puzzleWrong: "The edge closes one end, so one block is enough.",
  game: "5. In a whole game",
  gameText:
    "Here the last thirteen moves of a game are numbered. See how each black threat leaves White no time for anything but a block.",
  gameHow:
    "A board can show part of a file. The same figure can be written as SVG, for a page without scripts.",
  play: "6. Try it out",
  playText:
    "Moving first is a large advantage, so in Swap2 you place three stones and your opponent chooses a colour. Then look for a fork.",
  playHow: "Levels run from 0, which plays at random, to 7.",
  own: "7. The same idea, smaller",
  ownText: "When four in a row wins, an open three cannot be stopped. Watch for open twos.",
  ownHow: "Any board up to 26×26 will do. Its size and colours are set in CSS.",
  noCode: "Without writing code",
  noCodeText:
    "Draw and comment in Study, then press Share. It writes this code for you, and also links, iframes, pictures, score sheets and worksheets.",
  toStudy: "Open Study",
  back: "Back to the game",
};
