import type * as en from "../en/examples";

export const examples: typeof en.examples = {
  title: "Treses, cuatros y dobles amenazas",
  about:
    "Una lección breve y el código que la crea. Para tener tableros así en tu página, añade este script una vez y copia cualquiera de ellos.",
  three: "1. El tres abierto",
  threeText:
    "Las tres piedras marcadas tienen espacio en ambos extremos. Si las negras añaden A o B, habrá cuatro en raya con los dos extremos abiertos, y las blancas no podrán bloquear ambos. Por eso deben responder ya, en A o B.",
  threeHow:
    "Un diagrama solo necesita atributos. Las líneas gruesas son los bordes reales del tablero.",
  fork: "2. Dos treses a la vez",
  forkText:
    "Un tres se puede bloquear. Una piedra negra en A forma dos, siguiendo las flechas, y las blancas solo tienen una jugada. Es una doble amenaza. Renju se la prohíbe a las negras.",
  forkHow: "Un registro puede ir dentro del elemento. El tema book es para imprimir.",
  fourThree: "3. El cuatro-tres",
  fourThreeText:
    "Un cuatro debe bloquearse de inmediato, así que una jugada que forma un cuatro y un tres a la vez gana. Recorre los dos intentos de las negras.",
  fourThreeHow: "El visor muestra los comentarios, marcas y variantes del registro.",
  replayTitle: "¿Dónde va el cuatro?",
  replayStart: "Las negras pueden hacer un cuatro de dos formas. Elige una.",
  replayFork: "Un cuatro horizontal y un tres con las piedras marcadas.",
  replayBlock: "Las blancas deben bloquear el cuatro.",
  replayOpenFour: "Ahora el tres se convierte en un cuatro abierto.",
  replayHasty: "También es un cuatro, pero no crea nada más.",
  replaySpoilt: "El bloqueo de las blancas ocupa justo el punto que necesitaban las negras.",
  puzzles: "4. Tu turno",
  puzzlesText:
    "Haz un cuatro abierto, encuentra un cuatro-tres y luego frena el tres de las blancas.",
  puzzlesHow:
    "Un registro con varias partidas forma una serie. El primer problema sigue las variantes del profesor, y la máquina evalúa los demás.",
  puzzleAsk: "Haz un cuatro que las blancas no puedan parar.",
  puzzleRight: "Ambos extremos están abiertos.",
  puzzleWrong: "El borde cierra un extremo, así que basta un bloqueo.",
  game: "5. En una partida completa",
  gameText:
    "Aquí están numeradas las últimas trece jugadas de una partida. Mira cómo cada amenaza negra solo deja a las blancas tiempo para bloquear.",
  gameHow:
    "Un tablero puede mostrar parte de un archivo. La misma figura puede generarse como SVG, para una página sin scripts.",
  play: "6. Pruébalo",
  playText:
    "Empezar es una gran ventaja, así que en Swap2 pones tres piedras y tu rival elige color. Luego busca una doble amenaza.",
  playHow: "Los niveles van del 0, que juega al azar, al 7.",
  own: "7. La misma idea, en pequeño",
  ownText:
    "Cuando se gana con cuatro en raya, un tres abierto es imparable. Vigila los doses abiertos.",
  ownHow: "Sirve cualquier tablero de hasta 26×26. Su tamaño y sus colores se definen en CSS.",
  noCode: "Sin escribir código",
  noCodeText:
    "Dibuja y comenta en Estudio, y pulsa Compartir. Obtendrás este código, y también enlaces, iframes, imágenes, planillas y hojas de ejercicios.",
  toStudy: "Abrir Estudio",
  back: "Volver al juego",
};
