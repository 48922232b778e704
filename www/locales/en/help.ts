export const help = {
  marks: "Mark open threes and fours",
  warnings: "Warn before a losing move",
  auto: "At the two lowest levels",
  on: "Always",
  off: "Never",
  key: "On the board, the T key reads out the threats.",
  markLabel: "{side}’s {row} grows here",
  rowAt: "{side}’s {row}: {stones}, next at {points}.",
  noThreats: "Neither side has a threat on the board.",
  warning:
    "Wait: after {point}, {side} wins in {moves} {moves|move|moves}. Choose another point, or play it again to go ahead.",
  won: "{count} wins in a row! Ready for a stronger opponent?",
  lost: "That level is a tough one. Try an easier opponent?",
  playLevel: "Play {level}",
};
