import { catalogue } from "../../../kit.ts";

export const says = catalogue({
  grant: { en: "Grant passage to {player}", fr: "Accorder le droit de passage {player:à}" },
  revoke: { en: "Withdraw passage from {player}", fr: "Retirer le droit de passage {player:à}" },
  provision: { en: "{army}: fill the reserve", fr: "{army} : remplir la réserve" },
  convert: {
    en: "Turn supply into crowns, {crowns} for each point",
    fr: "Convertir du ravitaillement, à {crowns} couronnes le point",
  },
  raise: { en: "Raise an army at {hex}", fr: "Lever une armée {hex:en}" },
  reinforce: { en: "{army}: reinforce", fr: "{army} : recevoir des renforts" },
  spy: {
    en: "Spy on the army “{army}”, if your bid is the higher",
    fr: "Espionner l'armée « {army} », si votre mise l'emporte",
  },
  step: { en: "{army}: march to {hex}", fr: "{army} : marcher sur {hex}" },
  explore: { en: "{army}: explore {hex}", fr: "{army} : explorer {hex}" },
  transfer: { en: "{army}: hand units to the army “{other}”", fr: "{army} : céder des unités à l'armée « {other} »" },
  merge: { en: "{army}: merge into the army “{other}”", fr: "{army} : se fondre dans l'armée « {other} »" },
  upTo: { en: "up to {most} from the bank", fr: "jusqu'à {most}, pris sur la banque" },
  perPoint: { en: "{point|# crown|# crowns} a point", fr: "{point|# couronne|# couronnes} le point" },
  fromReserve: { en: "{cost} from the reserve", fr: "{cost}, pris sur la réserve" },
});
