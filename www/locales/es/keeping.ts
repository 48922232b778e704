import type * as en from "../en/keeping";

export const keeping: typeof en.keeping = {
  series: "Serie: {first}–{second}",
  download: "Descargar",
  bothKept: "Esta partida también cambió en otra pestaña. Ambas versiones están en Mis partidas.",
  notSaving:
    "Tus últimos cambios no se están guardando: el almacenamiento del navegador está bloqueado, lleno o lento.",
  importFinished:
    "La pestaña se cerró antes de guardar todas las partidas de {names}. Las que faltaban ya están en Mis partidas.",
  importCut:
    "Solo se guardaron algunas partidas de {names}. Vuelve a abrirlo para obtener el resto.",
  pastedText: "un texto pegado",
  safariClears:
    "Safari borra tus partidas tras siete días sin visitas, salvo que añadas Wuziqi como app.",
  showHow: "Ver cómo",
};
