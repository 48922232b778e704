import type * as en from "../en/keeping";

export const keeping: typeof en.keeping = {
  gameNotKept:
    "Esta partida no se está guardando: el almacenamiento del navegador está bloqueado o lleno.",
  workNotKept:
    "Tus últimos cambios aún no están en Mis partidas: el almacenamiento del navegador está bloqueado, lleno o lento.",
  series: "Serie: {first}–{second}",
  download: "Descargar",
  bothKept: "Esta partida también cambió en otra pestaña. Ambas versiones están en Mis partidas.",
};
