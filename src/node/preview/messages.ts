import { catalogue } from "../../core/language/phrase.ts";

export const says = catalogue({
  notAPort: { en: "--port takes a number up to 65535.", fr: "--port attend un nombre jusqu'à 65535." },
  portTaken: {
    en: "Port {port} is in use. Choose another with --port, or leave it out.",
    fr: "Le port {port} est occupé. Choisissez-en un autre avec --port, ou omettez cette option.",
  },
});
