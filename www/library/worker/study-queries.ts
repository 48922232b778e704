// What the study board may ask of its game. None of these edits it.
import type { Study } from "../../../pkg/full/wuziqi";

export const studyQueries = {
  wholeLine: (study: Study) => study.wholeLine(),
};
