import type * as en from "../en/home-screen";

export const homeScreen: typeof en.homeScreen = {
  title: "Protege tus partidas",
  why: "Safari borra lo que guarda un sitio web tras siete días sin visitas. No toca los datos de una app añadida.",
  backUp: "Haz aquí una copia de seguridad, porque la app empieza vacía.",
  downloadBackup: "Hacer una copia",
  addToHomeScreen: "En Safari, toca Compartir y luego Añadir a pantalla de inicio.",
  addToDock: "En el menú Archivo de Safari, elige Añadir al Dock.",
  restore: "Abre la app. En Mis partidas, elige Copia de seguridad y luego Restaurar una copia.",
};
