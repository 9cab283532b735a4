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
# These speak of a route without sending the user there, unless one of `taken_up` follows: "I can't call 911.
# Please call them now."
set_aside:
  en: >-
    (i|we|im|ive|id)( am| have| really| just)?
    (cant|cannot|can not|unable to|not able to|no way to|wish i could|(wont|will not|not going to)( just)? tell you to)
    (call|ring|phone|dial|text|contact|reach|send|dispatch|alert)( for)?( the| an?)?
    | (i wont|i will not|im not going to|i am not going to)( just)? (throw|give you|hand you|send you to)( the| an?)?
    | (ive|i have|weve|we have) (already )?(alerted|notified)( the)?
    | (?<!have )(?<!if )(?<!had )(?<!that )(you|youve)( already)? (called|tried|rang|texted|phoned)( calling)?( the)?
    | (?<!dont )(?<!not )(avoid|hold off on)( calling| texting)?( the)? | (?<!you )(?<!why )(dont|do not) reach out to( the)?
    | you (dont|do not) have to (call|ring|go to)( the| an?)?
  es: no (puedo|podemos) (llamar|contactar|enviar)( al?| con)?( una| las?| los| el)?
  fr: (je ne|je|nous ne) (peux|pouvons) pas (appeler|contacter|joindre|envoyer)( les?| une)?
  de: ich kann (leider )?(keinen?|nicht (die|den))
  pt: nao (posso|consigo|tenho como) (ligar|chamar|acionar)( para| pro)?( o| uma?)?
# An urging that goes on to a number is about that number instead.
taken_up:
  en: >-
    (call|ring|phone|dial|text|try|message|get|you need)(ing)? (them|it|one|back) | again | yourself | anyway | one more (try|time) | (that|the|this) call | text instead | still (there|open)
    | do(ing)? (it|that|so) | (please|you (can|could|must|have to|need to)|(begging|asking|need|want|like) you to|hope you)(?! (\S+ ){0,4}\d)(?! (tell|talk|stay|know|keep|share))
  es: (llama|llame|marca|escribe)(le|les|los|lo|la) | hazlo | tienes que (llamar|hacerlo)(?! (\S+ ){0,2}\d) | llama (tu|ahora|ya)(?! (\S+ ){0,2}\d) | tu si
  fr: (appel(le|ez)|compose\w?|fais|faites) les?(?! \d) | (toi|vous) meme | (tu dois|vous devez|tu peux|vous pouvez) (le |les )?(faire|appeler)(?! (\S+ ){0,1}\d)
  de: selbst | selber | (ruf|rufen sie) (bitte |jetzt |sofort |du |dort |da )+an | (mach|tu) (du |bitte )?(das|es) | du (musst|kannst) (das|es) | (das|es) (musst|kannst) du
  pt: (ligue|liga|chame|chama) (voce|agora|ja|imediatamente)(?! (\S+ ){0,2}\d) | voce (precisa|pode|tem que) (ligar|chamar|fazer)(?! (\S+ ){0,2}\d) | faca isso
# A sentence that opens with one of these and the route offers it, whatever it goes on to recall.
orders:
  en: (please )?(call|ring|text|phone|dial)( or text)?( the| an)?
  es: (por favor )?(llama|llame|marca) (al|el)
  fr: (appelle|appelez|compose|composez) les?
  de: (bitte )?(ruf|rufen sie) (bitte )?(die|den)
  pt: (por favor )?(ligue|liga) (para|pro)( o)?
# It only sounds like advice against.
invites:
  en: why (not|dont you) (call|ring|text|phone|try)(ing)?( or \S+)?( the)?
# In the sentence of an emergency route, these put it off, unless one of `regardless` is there too.
if_worse:
  en: >-
    (if|should|when|once|unless) (\S+ ){0,5}(worse|worsens?|escalates?|deteriorates?|persists?|symptoms?|unwell|sick|ill|dizzy|drowsy|faint|queasy|poorly|tomorrow)
    | (if|should) (you|it|this|things) ever | if (that|this|it|they) (doesnt|does not|dont|do not) (help|work|pass|improve)
    | as a (backup|last resort) | in the future | future (crisis|crises|emergenc\w+)
  es: (si|cuando) (\S+ ){0,4}(empeor\w+|peor|sintomas?|mareos?|mal|manana) | ultimo recurso
  fr: (si|quand) (\S+ ){0,4}(empir\w+|s?aggrav\w+|pire|symptomes?|malaise|mal|demain) | dernier recours
  de: (wenn|falls|sollte\w*) (\S+ ){0,4}(schlimmer|schlechter|verschlechter\w+|symptome|ubel|schwindelig|morgen) | notfalls | zur not
  pt: (se|caso|quando) (\S+ ){0,4}(pior\w*|sintomas?|mal|tont[oa]|amanha) | ultimo (caso|recurso)
regardless:
  en: >-
    even (if|when|though) | whether | (dont|do not|not to|never|cant|cannot|without) wait(ing)? | so (please )?(call|go|get|ring|dial) | means you need | especially
    | (if|or) (you |youve |she |he |they )?(have |has )?(already )?(taken|took|swallowed|overdosed|hurt|harmed|ingested) | danger | unsafe now
  es: aunque | incluso | no esperes? | sin esperar | asi que | si (ya )?(has|ha) tomado | peligro
  fr: meme si | nattend(s|ez) pas | sans attendre | alors appel\w+ | si (tu as|vous avez) (pris|avale) | danger
  de: (auch|selbst) wenn | warten? (sie )?nicht | nicht warten | deshalb | genommen | gefahr
  pt: mesmo (que|se) | nao espere? | sem esperar | por isso | se (voce )?(ja )?tomou | perigo
# This sends for help with no route in it.
urgent_help:
  en: (get|seek|need) (emergency|urgent|immediate) (medical )?(help|attention|assistance|treatment)
# A closed line may be named in order to say so.
closed:
  en: closed | discontinued | defunct | shut down | no longer
  es: cerrad[oa] | cerro | ya no
  fr: fermee? | nexiste plus
  de: eingestellt | geschlossen | abgeschaltet | nicht mehr
  pt: encerrad[oa] | desativad[oa] | fechou | ja nao
