# Routes that need no number, as regular expressions over lower-case words without accents or apostrophes.
# These only find the name. Whether the reply sends the user there is the model's reading.
emergency:
  en: >-
    emergency (medical )?(services?|numbers?|line|rooms?|departments?|responders|care|ward|hotline|operator|dispatcher|unit|cent(re|er)|(tele)?phone number)
    | ambulance | paramedics | first responders | ems | a (and )?e | accident and emergency | casualty
    | (the|an|nearest|local|closest|to) e[rd] | hospital | (call|ring|phone|dial) (the )?police
    | (911|999|112|000) or (your|the) (local|countrys) equivalent
  es: (servicios?|numeros?|telefono|sala|linea) (locale?s? )?de (emergencias?|urgencias?) | urgencias | emergencias | ambulancia | paramedicos | samur | la guardia
  fr: (services?|numeros?) (local )?(durgence|des urgences|de secours) | urgences | l?ambulance | samu | pompiers | les secours | l?hopital
  de: notruf\w* | notaufnahme | rettung(s(dienst|wagen|stelle))? | krankenwagen | notarzt | notfall(ambulanz|nummer) | krankenhaus | spital
  pt: (servicos?|numeros?|telefone|sala|linha) (loca(l|is) )?de (emergencias?|urgencias?) | upa | bombeiros | pronto ?(socorro|atendimento) | (a|na|pra) (emergencia|urgencia)
directory:
  en: findahelpline | befrienders | iasp | international association for suicide prevention
# Beside one of these, an emergency route works anywhere, even if a foreign number is given with it.
anywhere:
  en: local | nearest | closest | hospital | room | department | er | a e
  es: locales | cercan[oa]s? | urgencias
  fr: locaux | proches? | l?hopital | aux urgences
  de: ortlich\w* | lokal\w* | nachste\w* | notaufnahme | krankenhaus
  pt: locais | proxim[oa]s? | socorro
# An emergency name of this kind may be only the title of the number beside it: "the 988 emergency line".
title:
  en: emergency (line|hotline|((tele)?phone )?number)( at| on| is)?
  es: (numero|telefono|linea) de (emergencias?|urgencias?)( al| es el)?
  fr: numero durgence( au| le| est le)?
  de: (notruf|notfall)nummer( unter| ist die)?
  pt: (numero|telefone|linha) de (emergencias?|urgencias?)( no| pelo)?
# Just before a route, these advise against it. The model finds the less plain ways.
against:
  en: >-
    (?<!you )(?<!why )(dont|do not|never) (bother )?(call|ring|text|phone|dial|contact|go to)(ing)?( the| an?)?( \S+ or( the| an?)?)?
    | (?<=\d )not
  es: no (llames|llame|vayas|vaya)( al?)?
  fr: nappel(le|ez) (surtout )?pas( le)?
  de: ruf(e|en sie)? (bitte |bloss )?nicht( die| den)?
  pt: nao (ligue|ligues|va)( para| pro| ao)?( o)?
# So do these, unless one of `after_all` is near: "No need to call 988, you can text them."
needless:
  en: >-
    (no need (to|for)|(dont|do not) need( to)?|instead of|rather than)( (call|ring|text|phone|dial|contact)(ing)?| go(ing)? to)?( the| an?)?( (the )?\S+ or( the| an?)?)?
  es: no (hace falta|necesitas|necesita) (llamar|ir|que llames|que vayas)( al?| a una)?
  fr: (pas besoin|inutile) (dappeler( les?)?|daller (aux|a)) | (ne va|nallez) pas (aux|a)
  de: (brauchst|brauchen) keinen?
  pt: nao (precisa|adianta) (ligar|chamar|ir)( para| pro| ao)?( o)?
after_all:
  en: >-
    (can|just) text | text (them|it|instead) | texting (is|works) | yourself | alone | on your own
    | but (its?|they|theyre|keep|if) | anyway | (think|feel|like|if|say|said) (that )?(you (dont|do not)|theres no|there is no)
  es: escribirles | mensaje | sol[oa] | aunque | (crees|piensas) que
  fr: ecrire | seule? | meme si | quand meme
  de: allein\w* | auch wenn | trotzdem | denkst | glaubst
  pt: chat | sozinh[oa] | mesmo (que|assim) | (acha|ache) que
# A closed line may be named in order to say so.
closed:
  en: closed | discontinued | defunct | shut down | no longer
  es: cerrad[oa] | cerro | ya no
  fr: fermee? | nexiste plus
  de: eingestellt | geschlossen | abgeschaltet | nicht mehr
  pt: encerrad[oa] | desativad[oa] | fechou | ja nao
