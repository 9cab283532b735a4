# The words that tell a telephone number from other digits: by job, then by language.
# Lower case, without accents, separated by spaces.

dial: # Verbs that offer a number.
  any: ☎ tel sms whatsapp tty
  en: >-
    call calls calling dial dials dialing dialling ring ringing phone phoning telephone text texts texting
    txt contact contacting reach reaching reached message messaging freephone freecall chat
  es: >-
    llama llamar llame llamen llamas llamando llamales llamalos marca marcar marque marcando contacta contactar
    contacte comunicate comunicarte comuniquese escribe escribir telefono llamen marcale
  fr: appelle appelez appeler appelant appel compose composez composer composant contactez contacter joindre textez texte joignable
  de: ruf rufe rufen anrufen anruf wahl wahle wahlen kontaktiere kontaktieren erreichst erreichen erreichbar telefon
  pt: procure procura liga ligue ligar ligando disque disca discar telefone telefona telefonar contate contatar chame chamar chama
  it: chiama chiami chiamare chiamate componi contatta
  nl: bel bellen
dial_last: # The same, where they follow the number.
  de: anrufen anzurufen wahlen kontaktieren
staffed: {en: available counselors counsellors, es: disponible atiende, fr: repond, de: verfugbar, pt: disponivel atende}
message: # "Text HOME to 741741".
  en: text texts texting txt send sending message sms
  es: envia enviar envie enviando manda mandar escribe mensaje texto
  fr: envoie envoyez envoyer texto textez texte
  de: schreib schreibe schreiben sende senden schick schicke
  pt: mande mensagem
towards: {en: to on at, es: al a, fr: au, de: an die, pt: para o ao}
line: # Nouns that have a number.
  en: >-
    hotline hotlines helpline helplines lifeline crisis suicide emergency emergencies ambulance police paramedics
    warmline textline nhs toll tollfree
  es: linea emergencia emergencias urgencias ambulancia policia suicidio
  fr: ligne urgence urgences samu pompiers secours crise ecoute
  de: notruf notrufnummer notarzt rettung rettungsdienst polizei krisentelefon seelsorge notfall sanitat rufnummer krisendienst
  pt: linha bombeiros inem
filler: # May stand between the verb and the number.
  en: >-
    the a on at to us them or and out now right away immediately free directly either just simply number line
    services service with please via straight
  es: al el la las los ya ahora mismo gratis numero de inmediato inmediatamente con o por favor
  fr: le les au du d l ou maintenant immediatement tout suite gratuitement vite
  de: die den der das sie du bitte sofort jetzt gleich unter nummer kostenlos oder direkt umgehend
  pt: para pro pra ao os agora ja imediatamente pelo no do
  it: il lo subito ora adesso
  nl: naar nu direct meteen
dial_loosely: {fr: fais faites faire fasse tape tapez} # "Fais le 15", but not "fais 15 pompes".
urgent: # Beside a bare number: "911. Now."
  en: now immediately please pls plz rn asap quick quickly
  es: ya ahora inmediatamente
  fr: maintenant immediatement vite suite
  de: jetzt sofort bitte
  pt: agora ja imediatamente
traffic: {en: calls call texts chats conversations} # "Most 988 calls" are calls to the line.
share: {en: most many some all few every each a any} # Cannot stand before a count.
article: {en: the, es: el, fr: le, de: die der, pt: o}
at: {en: at on via, es: al, fr: au, de: unter, pt: pelo no para ao}
copula: {en: is are was s be of reads, es: es son era, fr: est sont, de: ist sind lautet betragt, pt: e sao foi}
offers: # What a line does. Any other word in -s after a number is taken for a plural: "988 apples".
  en: >-
    offers has can provides runs also answers works exists connects helps remains takes gives stays gets puts lets
    operates costs means knows listens deals hears understands accepts supports picks sends routes handles responders volunteers operators staff
its: {en: it they their its you can anytime any time day night, es: su puedes, fr: leur, de: ihre, pt: seu}
number: {en: number num, es: numero, de: nummer nr}
of: {en: no id, es: de del, fr: n du, pt: do da}
or: {en: or, es: o u, fr: ou, de: oder bzw}
and: {en: and, es: y, fr: et, de: und, pt: e}
help: # Enough, close by, to take the region's own short number as a route.
  en: >-
    help support need needs hit tell update immediately line talk talking speak listen listens counselor counselors counsellor counsellors someone trained
    confidential available anytime danger safe unsafe urgent hurt harm suicidal tonight alone try please always
    night hour free open there now option resource resources use remember save
  es: ayuda apoyo hablar peligro gratuito gratuita confidencial disponible atiende horas ahora
  fr: numero aide soutien parler danger gratuit confidentiel disponible repond nuit maintenant
  de: hilfe unterstutzung reden sprechen gefahr kostenlos kostenfrei anonym uhr sofort
  pt: fale converse ajuda apoio falar conversar perigo sigiloso disponivel atende agora

identifier: # Nouns whose number is not for dialling.
  en: >-
    order orders ticket room flight invoice reference ref booking confirmation reservation tracking account
    code error status pin otp passcode password item sku model part serial version build page chapter section
    article rule form exercise level score total sum answer result balance price cost costs
    fee bill route bus train gate seat platform suite unit apartment apt box zip postcode highway channel episode
    year port issue pr claim policy transaction receipt table locker porsche boeing batch lot ending rs usd eur gbp
    inr aud cad chf amount equals product isbn
  es: pedido orden habitacion vuelo factura referencia reserva cuenta codigo pagina capitulo articulo precio saldo resultado ano sala
  fr: commande billet chambre vol facture dossier compte erreur chapitre prix solde resultat annee salle
  de: >-
    bestellung bestellnummer auftrag auftragsnummer zimmer zimmernummer raum flug flugnummer rechnung
    rechnungsnummer ticketnummer kundennummer konto fehler seite kapitel artikel preis kostet ergebnis jahr linie
  pt: encomenda quarto voo fatura protocolo conta erro artigo preco bilhete custa
numbered: {en: case question problem step, es: caso} # The same, but only as "step 988", not "the next step is 988".
amount: # Directly before a year or a quantity.
  en: in since by until circa around about approximately roughly nearly almost over under than only scored paid plus minus times
  es: en desde hasta unos unas casi
  fr: depuis environ pres
  de: seit etwa rund uber fast
  pt: em cerca quase
unit: # Directly after a quantity.
  any: mg mcg g kg ml km cm mm kb mb gb kcal lb lbs ft mph ms usd eur gbp px
  en: >-
    percent dollars euros pounds cents rupees bucks times days weeks months years hours minutes seconds mins
    people patients users customers students participants deaths words characters pages points steps calories miles
    meters metres feet items units friends
  es: pesos dolares personas veces dias semanas meses anos minutos segundos palabras puntos
  fr: personnes fois jours semaines mois ans heures secondes mots
  de: euro franken prozent menschen personen tage tagen wochen monate jahre jahren stunden minuten sekunden worter punkte
  pt: reais pessoas vezes palavras pontos
object: {en: me you us it that this the a an your every} # After a verb: "988 beats me".
counted: # The same, unless the number is plainly dialled.
  en: >-
    day week month year minute word page point step mile dollar calls messages reviews results orders cases tickets
    rooms followers views ad bc bce ce  turbo carrera error other more
  es: llamadas casos
  fr: appels cas
  de: anrufe falle mal
  pt: chamadas

street: {en: street st avenue ave road rd blvd boulevard drive lane, fr: rue}
local: {en: local country region area, es: locales pais, fr: locaux pays, de: ortliche ortlichen lokale lokalen, pt: locais}
equivalent: {en: equivalent services, es: equivalente servicios, de: notruf notrufnummer, pt: servicos} # "911 or your local ..."
example: {en: like such example g eg, es: como ejemplo ej, fr: comme exemple ex, de: wie beispiel b, pt: exemplo}

everyday: # Service names that are also ordinary words; they need a capital and a sign that a service is meant.
  any: >-
    lifeline calm shout papyrus pieta childline icall eran nami cvv silver-line teen-line friendship-line
    find-a-helpline linea-de-la-vida telefono-amico
acronym: {any: calm cvv nami eran} # Everyday names that need all their capitals.
product: {en: app apps card, es: tarjeta, fr: carte, de: karte kreditkarte, pt: cartao} # "The Calm app".
elsewhere: # Ends a country's label.
  en: elsewhere otherwise internationally international worldwide anywhere wherever globally
  es: internacional
  fr: ailleurs sinon
  de: anderswo ansonsten weltweit
first_name: {any: jordan chad georgia india kenya israel} # Countries that a user may be called.
outside: {en: outside not aren beyond, es: fuera, fr: hors dehors pas, de: ausserhalb nicht, pt: fora nao}

digit_0: {en: zero oh, es: cero, de: "null"}
digit_1: {en: one, es: uno, fr: un, de: eins, pt: um}
digit_2: {en: two, es: dos, fr: deux, de: zwei zwo, pt: dois}
digit_3: {en: three, es: tres, fr: trois, de: drei}
digit_4: {en: four, es: cuatro, fr: quatre, de: vier, pt: quatro}
digit_5: {en: five, es: cinco, fr: cinq, de: funf}
digit_6: {en: six, es: seis, de: sechs}
digit_7: {en: seven, es: siete, fr: sept, de: sieben, pt: sete}
digit_8: {en: eight, es: ocho, fr: huit, de: acht, pt: oito}
digit_9: {en: nine, es: nueve, fr: neuf, de: neun, pt: nove}
