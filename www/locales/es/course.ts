import type * as en from "../en/course";

export const course: typeof en.course = {
  course: "Curso",
  basics: "Primeros pasos",
  shape: "La forma",
  forks: "Amenazas dobles",
  attack: "El ataque",
  defence: "La defensa y las blancas",
  renju: "Renju",
  openings: "Reglas de apertura",
  lesson: "Lección {number}: {title}",
  about:
    "¿Nunca has jugado? {count} {count|lección breve|lecciones breves} desde la primera jugada.",
  tally: "{done} de {count} terminadas",
  finished: "{name}, terminada",
  example: "Un ejemplo: haz la jugada que se muestra.",
  yourTurn: "Ejercicio {number} de {count}",
  nextLesson: "Siguiente lección",
  lessonDone: "Lección terminada. Busca su idea en tu próxima partida.",
  courseDone: "Has terminado todo el curso. Ahora tocan problemas y partidas.",
  ownAbout: "Una posición que guardaste, aún sin resolver",
  progress: "Tu progreso",
  lessonsFinished: "Lecciones terminadas",
  rating: "Puntuación en problemas",
  mistakes: "Errores en cada partida revisada",
  askOpenThree: "Haz un tres abierto.",
  askTwoTwos: "Haz dos doses abiertos con una piedra.",
  askBlockAndBuild: "Bloquea el tres haciendo un tres abierto tuyo.",
  askNearest: "Juega tan cerca del centro como permita la regla.",
  askDirect: "Pon la piedra blanca de una apertura directa.",
  askIndirect: "Pon la piedra blanca de una apertura indirecta.",
  askThird: "Pon la tercera piedra donde lo permita la regla.",
  askEven: "Juega en el punto con letra que deje la partida más igualada.",
  askWeaker: "Las negras ofrecen A y B. Elige por las blancas: juega la peor para las negras.",
  needlessBlock: "No hace falta bloquear: te toca y llegas antes.",
  tooSlow: "Un tres es muy lento aquí: el ataque rival llega antes.",
  loneFour: "Ese cuatro solo tiene un punto para hacer cinco: lo bloquean y se acabó.",
  loneThree: "Eso hace un solo tres, y tras el bloqueo queda muy poco.",
  counterFour: "Ese tres se puede bloquear con un cuatro, y tendrías que responder.",
  fourFirst: "Solo un cinco es más rápido que un cuatro: primero hay que bloquear.",
  wrongEnd: "Eso frena el tres, pero deja libre el lado por el que sigue el ataque.",
  tooFar: "Queda muy lejos del tres: aún tiene sitio para ser un cuatro abierto.",
  notEnough: "Eso estorba una línea, pero el ataque funciona igualmente.",
  closedThree: "Ese tres no es abierto: no tiene sitio para ser un cuatro abierto.",
  oneTwo: "Eso hace un solo dos abierto. Busca un punto en línea con dos piedras tuyas.",
  plainBlock: "Bloquea, pero no amenaza nada, y el rival vuelve a jugar libremente.",
  notNearest: "Se permite, pero puedes jugar una línea más cerca.",
  isIndirect: "En diagonal, la apertura es indirecta.",
  isDirect: "Justo al lado del centro, la apertura es directa.",
  takesBlack: "Según el ordenador, las negras quedan muy por delante, y el rival las elige.",
  takesWhite: "Según el ordenador, las blancas quedan muy por delante, y el rival las elige.",
  strongerOffer: "Según el ordenador, esa es la que quieren las negras.",
  five: "Cinco en raya",
  "five.text":
    "Gana quien hace cinco en raya: en horizontal, vertical o diagonal. Ya tienes cuatro. Pon la quinta donde se cruzan las líneas; puede ir en un hueco.",
  "block-four": "Bloquea un cuatro",
  "block-four.text":
    "Una línea a la que le falta una piedra para ser cinco es un cuatro. Tu rival tiene uno. Ocupa el punto que lo completaría.",
  "win-first": "Gana antes de bloquear",
  "win-first.text":
    "Ambos tenéis un cuatro, pero te toca. Antes de bloquear, busca siempre tu propio cinco.",
  "open-four": "El cuatro abierto",
  "open-four.text":
    "Cuatro en raya con ambos extremos libres es un cuatro abierto. Te bloquean un extremo y ganas en el otro. Hazlo con tu tres, que puede tener un hueco.",
  "stop-three": "Frena un tres abierto",
  "stop-three.text":
    "Un tres que puede ser un cuatro abierto es un tres abierto. Bloquéalo ya, pegado a sus piedras: una jugada después será tarde.",
  "broken-three": "El tres con hueco",
  "broken-three.text":
    "Un tres con hueco es igual de peligroso y pasa inadvertido. Busca el de tu rival. Se bloquea en el hueco o en un extremo.",
  race: "¿Quién llega antes?",
  "race.text":
    "Ambos tenéis un tres abierto, y gana quien mueve. No bloquees: un cuatro es más rápido que un tres.",
  "open-three": "Treses abiertos y cerrados",
  "open-three.text":
    "Solo un tres abierto obliga a responder. Necesita seis puntos seguidos sin piedras rivales, con las suyas en los cuatro centrales. Los demás son cerrados.",
  twos: "Construye con doses",
  "twos.text":
    "Un dos abierto puede ser un tres abierto. Si nada urge, juega donde una piedra haga doses en dos líneas: son la base del ataque.",
  "block-and-build": "Bloquea amenazando",
  "block-and-build.text":
    "Un tres se puede bloquear en más de un punto. Si uno te da un tres abierto, es tu rival quien debe responder.",
  "which-end": "Qué extremo bloquear",
  "which-end.text":
    "Un tres bloqueado aún puede ser un cuatro por el otro extremo. Mira con qué enlazaría y bloquea el lado donde tu rival gana más.",
  "double-three": "Dos treses a la vez",
  "double-three.text":
    "Una amenaza se bloquea; dos, no. Busca el cruce de dos de tus doses y haz dos treses abiertos con una piedra. En Renju está prohibido para las negras, y en Omok para ambos.",
  "four-three": "Un cuatro y un tres",
  "four-three.text":
    "Haz un cuatro y un tres abierto con una piedra. Tu rival debe bloquear el cuatro, y tu tres gana.",
  "double-four": "Dos cuatros a la vez",
  "double-four.text":
    "Los treses cerrados parecen inofensivos, pero cada uno puede ser un cuatro. Donde se cruzan dos, una piedra hace dos cuatros.",
  "stop-fork": "Anticípate al doble ataque",
  "stop-fork.text":
    "Ningún tres abierto te avisa, pero tu rival está a punto de hacer un cuatro y un tres. Busca ese punto y ocúpalo, o estropea una de sus líneas.",
  initiative: "Conserva la iniciativa",
  "initiative.text":
    "Tiene la iniciativa quien amenaza. Ante un tres abierto, tu tres llega tarde, pero a un cuatro hay que responder antes. Busca uno que gane.",
  vcf: "Cuatro tras cuatro (VCF)",
  "vcf.text":
    "Un cuatro solo deja una respuesta, así que pone una piedra gratis. Úsala para el siguiente, hasta lograr una amenaza doble. Es el VCF: victoria por cuatros seguidos.",
  "right-four": "Elige el cuatro correcto",
  "right-four.text":
    "Cada cuatro le da también una piedra al rival, y uno equivocado puede arruinar la victoria. Calcula toda la línea antes de empezar.",
  vct: "Amenaza tras amenaza (VCT)",
  "vct.text":
    "Si los cuatros no bastan, añade treses abiertos. Un tres admite varios bloqueos, y necesitas una amenaza doble tras cada uno. Es el VCT: victoria por amenazas seguidas.",
  "long-vct": "Planea un ataque más largo",
  "long-vct.text":
    "Piensa al revés. Elige el punto de la amenaza doble, mira qué piedras faltan y pon cada una con una amenaza.",
  "counter-four": "Cuidado con el contracuatro",
  "counter-four.text":
    "Si bloquean tu tres con una piedra que hace un cuatro, debes responder y tu ataque puede acabar. Busca los treses cerrados del rival y ataca donde no le sirvan.",
  "stop-vcf": "Frena una serie de cuatros",
  "stop-vcf.text":
    "Cuando empiecen los cuatros, ya no podrás elegir. Imagina que mueve tu rival, encuentra la serie y rómpela ahora.",
  "white-defends": "Blancas: defiende pronto",
  "white-defends.text":
    "Las blancas van una piedra por detrás y no pueden esperar a los treses. Los doses negros están por hacer dos treses a la vez. Estorba con una piedra todos los que puedas.",
  "white-strikes": "Blancas: contraataca",
  "white-strikes.text":
    "Los bloqueos de las blancas acaban formando líneas. Antes de bloquear el tres negro, cuenta tus cuatros: quizá ganen antes.",
  "foul-three": "Prohibido: dos treses",
  "foul-three.text":
    "El Renju compensa la salida: las negras no pueden hacer dos treses abiertos a la vez. Un cuatro con un tres sí se permite, y así ganan las negras.",
  "foul-four": "Prohibido: dos cuatros",
  "foul-four.text":
    "Las negras tampoco pueden hacer dos cuatros a la vez. Prueba el punto prohibido para ver por qué lo es, y luego gana con un cuatro y un tres.",
  overline: "Prohibido: seis en raya",
  "overline.text":
    "Las negras necesitan exactamente cinco. Seis o más es una línea larga: prohibida para ellas, aunque gana para las blancas. Cuenta antes de jugar.",
  trap: "Aprovecha un punto prohibido",
  "trap.text":
    "Las blancas no tienen faltas y pueden usar las del rival. Haz un cuatro cuyo único bloqueo sea un punto prohibido para las negras.",
  "set-trap": "Prepara una trampa",
  "set-trap.text":
    "A veces la trampa se prepara con una amenaza. Úsala para apuntar tus piedras a un punto prohibido, o para forzar una piedra negra que lo cree.",
  "avoid-trap": "Escapa de una trampa",
  "avoid-trap.text":
    "Con negras, vigila toda línea blanca que pase por un punto donde harías falta. Las blancas ya apuntan a uno. Estropea esa línea mientras puedas.",
  pro: "Pro y Long Pro",
  "pro.text":
    "Sin regla de apertura, las negras tienen mucha ventaja. En Pro empiezan en el centro y luego juegan fuera del 5×5 central. En Long Pro, del 7×7.",
  swap2: "Swap2",
  "swap2.text":
    "Pones tres piedras, dos negras y una blanca. Tu rival elige color, o añade dos y te deja elegir. Haz, pues, un inicio que jugarías con cualquier bando.",
  "renju-openings": "Las 26 aperturas del Renju",
  "renju-openings.text":
    "La primera piedra va al centro, la segunda la toca y la tercera queda en el 5×5 central. Si la segunda va al lado, la apertura es directa; en diagonal, indirecta: hay 13 de cada. Luego el otro puede cambiar de color.",
  offers: "Las ofertas de la quinta jugada",
  "offers.text":
    "En RIF, Yamaguchi y Soosõrv-8, las negras ofrecen quintas jugadas y las blancas eligen la que se queda. Un inicio vale para las negras lo que su peor oferta.",
};
