//! What a heading says in English, Portuguese, Spanish or German. The cells beneath it have the last word.

use crate::import::prices::figures::{currency, scale};
use crate::import::prices::spelling::Vocabulary;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::import::prices) enum Meaning {
    Names(Naming),
    Amount(Side, Span),
    /// Of the amounts on that side, or of all.
    Currency(Option<Side>),
    /// How many the row offers.
    Quantity,
    /// From how many on the price holds.
    Break,
    /// How many pieces the price is for.
    Per,
    /// How many come in a box, which the price may or may not be for.
    Pack,
    Length,
    Discount,
    /// Which configured system the row belongs to.
    Configuration,
    /// The row's type, category or condition.
    Kind,
    /// Understood, and of no use here: stock, a tax, last year's price, or what the row is compatible with.
    Other,
    Unknown,
}

/// How surely a part that the column names is what the row sells. The first is the surest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::import::prices) enum Naming {
    Code,
    Item,
    Description,
    /// The product line, which a spare part for it has too.
    Model,
    /// "GPU", which in a list of servers tells what is inside.
    Component,
}

/// Whose price an amount is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::import::prices) enum Side {
    /// The maker's.
    List,
    /// What the consultant's client pays.
    Sell,
    /// What the consultant pays.
    Cost,
    /// After a discount or before tax, and the heading does not say which.
    Net,
    /// Before a discount or after tax.
    Gross,
    Taxed,
    /// A promotion, a street price or a price for many.
    Special,
    /// Just "price".
    Plain,
    Unknown,
}

/// Whether an amount is for one piece or for the row's whole quantity.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::import::prices) enum Span {
    Unit,
    /// "Price", which is for one unless the figures show otherwise.
    Usual,
    /// "Amount".
    Either,
    Line,
}

macro_rules! vocabularies {
    ($($(#[$doc:meta])* $name:ident = $text:literal;)*) => {
        $($(#[$doc])* static $name: Vocabulary = Vocabulary::new($text);)*
    };
}

vocabularies! {
    PRICE = "price prices pricing preco precos precio precios *preis prix prezzo rate unitprice listprice netprice \
        tarifa ep p_unitario p_unit v_unit v_unitario vl_unit vlr_unit pu p_u";
    VALUE = "valor vlr amount amt importe monto *betrag value wert nettowert warenwert";
    LIST = "list lista tabela *listen listprice msrp rrp srp erp uvp evp pvp pvpr gpl mrp retail catalog catalogue \
        *katalog suggested recommended sugerido *empfohlen publico";
    /// These are prices even without a word for price.
    LIST_ALONE = "list msrp rrp srp uvp evp pvp pvpr gpl mrp retail tabela";
    SELL = "sell selling sale sales resale venda venta vk *verkauf customer client cliente *kunde end_user enduser";
    SELL_ALONE = "sell vk venda venta verkauf";
    COST = "cost costs custo custos costo costos coste costes *kosten ek hek *einkauf *einstand cogs unitcost";
    /// These name a cost only beside a word for price, or above amounts.
    TRADERS = "dealer wholesale supplier fornecedor proveedor *lieferant *handler *haendler purchase purchasing buy \
        buying buy_in compra reseller partner distributor disti channel trade transfer your ihr seu su revenda \
        revendedor distribuidor mayorista atacado canal parceiro socio *wiederverk *bezugs landed internal interno";
    NET = "net *netto neto liquido netprice discounted rabattiert deal bid quoted offer *angebots contract special \
        *sonder *projekt especial negotiated after_discount com_desconto con_descuento nach_rabatt";
    GROSS = "gross *brutto bruto";
    SPECIAL = "street promo promotion promotional promocional promocao oferta *aktion web online volume bulk tier \
        *staffel map market competitor lowest";
    TAX = "vat tax taxes gst mwst ust *steuer iva igv imposto impostos impuesto impuestos icms ipi pis cofins duty";
    WITH = "incl including inc included with inkl inklusive mit com con incluido incluso c";
    WITHOUT = "excl excluding ex exc without before plus + exkl zzgl ohne sem sin mas s";
    TOTAL = "total totals subtotal extended ext extension *gesamt *summe sum line_amount line_price line_value gp \
        *positions";
    UNIT = "unit unitprice unitcost unitario unitaria each ea *einzel *stuck *stueck stk ep pu p_u unidad \
        unidade un und piece pc";
    MARGIN = "margin markup mark_up margem margen *marge *aufschlag profit lucro beneficio *gewinn";
    DISCOUNT = "discount disc desconto descuento dto dcto *rabatt nachlass rebate savings saving off";
    /// Beside a word for price or cost, these mean something other than today's amount for buying one.
    NOT_TODAYS = "% *gruppe group type date data fecha *datum valid validity gultig old previous prior last alt alter \
        *bisher anterior antigo change *anderung difference diff delta variacao variacion center centre centro *stelle \
        shipping freight frete flete envio *versand *fracht origem origen source code flag status monthly month mensal \
        mensual *monat annual yearly anual *jahr hourly hour rental lease leasing *miet aluguel alquiler support \
        warranty garantia *garantie *wartung maintenance installation exchange fx cambio kurs *wechselkurs data_rate \
        per_gb per_tb per_gpu per_core per_port per_watt per_m per_meter per_metre pro_meter por_metro pro_tb por_tb";
    PER = "price_unit pricing_unit price_per price_basis price_qty price_quantity *preiseinheit *preisbasis \
        *preismenge preis_pro preis_je preis_per unidade_de unidad_de base_de precio_por preco_por";
    PER_ALONE = "per pe pro je por uom um u_m unit units einheit me *mengeneinheit unidade unidad un und unid basis";
    PACK = "pack packsize vpe ve *verpackung embalagem embalaje empaque paquete per_box box_qty case_qty";
    CURRENCY = "currency currencies ccy curr cur crcy moeda moneda divisa *wahrung *waehrung whg wkz valuta devise";
    IN = "in em en local";
    QUANTITY = "qty quantity quantities qnty quant count pcs *menge anzahl anz stk stuck stueck qtd qtde qde \
        quantidade cant cantidad ctd unidades uds";
    BREAK = "min minimum moq from break tier *staffel *mindest ab minima minimo desde partir";
    STOCK = "stock avail available availability on_hand inventory *bestand *lager *verfugbar estoque existencia \
        existencias disponivel disponible backorder max maximum to bis hasta ate";
    LENGTH = "length len lange laenge *kabellange comprimento longitud largo metres meters metros";
    CONFIGURATION = "group_name group_id config configuration *konfiguration configuracao configuracion solution bundle";
    KIND = "type typ tipo category *kategorie categoria class *warengruppe *produktgruppe group grupo condition zustand \
        condicao condicion estado module modulo";
    /// A part in such a column is what the row goes with, and not what it is.
    MENTION = "compatible compatibility compativel *kompatib fits passend suitable for fur para applies replaces \
        replacement replaced successor supersedes superseded *nachfolg *vorganger ersetzt substitui substituto \
        reemplaza reemplazo sustituye sucessor sucesor alternative alternativa equivalent equivalente parent \
        requires includes contains supported related used_in";
    ABOUT = "weight *gewicht peso kg lb lbs height width depth hohe breite tiefe altura largura ancho volume cbm \
        power watt watts w tdp *leistung potencia consumo speed capacity *kapazitat capacidade capacidad gb tb ghz mhz \
        cores ports size lead delivery *liefer prazo plazo entrega eta days weeks months years tage dias page line pos \
        position zeile linha linea ean upc gtin unspsc ncm hs hts eccn *zoll version rating notes note comment comments \
        remarks *bemerkung obs observacao observaciones country vendor manufacturer mfr mfg brand make *hersteller marke \
        fabricante marca";
    CODE = "partnumber partno partid sku skus pn p_n mpn opn vpn id codigo cod code referencia ref *nummer nr number \
        no num artnr han";
    ITEM = "part parts item items product component peca pecas produto componente pieza piezas parte producto \
        articulo artigo *teil *artikel *produkt komponente material name nome nombre hardware equipment equipamento \
        equipo";
    MAKER = "manufacturer mfr mfg vendor *hersteller fabricante order *bestell";
    DESCRIPTION = "description desc descricao descripcion *bezeichnung *beschreibung kurztext concepto detalle \
        option_name";
    MODEL = "model modell modelo family series serie platform plataforma plattform system";
    COMPONENT = "gpu gpus cpu cpus processor accelerator nic chipset grafikkarte";
    /// These change nothing about what a price is.
    BLAND = "price prices preco precos precio precios preis preise cost custo costo coste kosten unit unitario each \
        per por pro je stuck de em en in r us list lista tabela listenpreis einzelpreis stuckpreis";
}

/// Whether the heading says "price" or "cost" and nothing more, which makes it the likeliest of several.
pub(super) fn is_bland(words: &[String]) -> bool {
    let is_currency = |word: &String| currency::alone(word).flatten().is_some();
    (words.iter()).all(|word| BLAND.holds(word) || is_currency(word) || scale::is_scale_word(word))
}

/// Whether every word is one that headings of money use.
pub(super) fn is_of_money(words: &[String]) -> bool {
    let lists = [
        &PRICE, &VALUE, &LIST, &SELL, &COST, &TRADERS, &NET, &GROSS, &TOTAL, &UNIT,
    ];
    let is_known = |word: &String| lists.iter().any(|list| list.holds(word));
    (words.iter()).all(|word| is_known(word) || is_bland(std::slice::from_ref(word)))
}

/// Whether a client must not see what stands under it.
pub(super) fn is_secret(words: &[String]) -> bool {
    MARGIN.is_in(words) || COST.is_in(words)
}

pub(super) fn speaks_of_prices(words: &[String]) -> bool {
    PRICE.is_in(words)
        || VALUE.is_in(words)
        || COST.is_in(words)
        || words.contains(&"amounts".into())
}

/// The side that a heading claims, if what stands under it is money.
pub(super) fn side(words: &[String]) -> Side {
    let is_tier = |word: &String| word.len() > 1 && word.ends_with('+');
    let is_taxed = TAX.is_in(words) && WITH.is_in(words) && !WITHOUT.is_in(words);
    match () {
        // "Customer cost" is what the client pays.
        () if SELL.is_in(words) && !is_taxed && !TRADERS.is_in(words) => Side::Sell,
        () if COST.is_in(words) || TRADERS.is_in(words) => Side::Cost,
        () if is_taxed => Side::Taxed,
        () if LIST.is_in(words) => Side::List,
        () if SPECIAL.is_in(words) || words.iter().any(is_tier) => Side::Special,
        () if NET.is_in(words) => Side::Net,
        () if GROSS.is_in(words) => Side::Gross,
        () if PRICE.is_in(words) || VALUE.is_in(words) || TOTAL.is_in(words) => Side::Plain,
        () => Side::Unknown,
    }
}

pub(super) fn span(words: &[String]) -> Span {
    match () {
        () if UNIT.is_in(words) => Span::Unit,
        () if TOTAL.is_in(words) => Span::Line,
        () if VALUE.is_in(words) => Span::Either,
        () => Span::Usual,
    }
}

fn of_money(words: &[String]) -> Meaning {
    let has = |list: &Vocabulary| list.is_in(words);
    let is_qualified = has(&WITH) || has(&WITHOUT) || has(&NET);
    // "Price per 100" is a price, and "Price per" the column beside one.
    let is_per = PER.position(words).is_some_and(|at| {
        let rest = words.get(at + 2..).unwrap_or_default();
        let is_unit_price = words[at] == "price" && words.get(at + 1).is_some_and(|w| w == "unit");
        (rest.is_empty() || is_unit_price || words[at + 1] == "de") && !has(&COST)
    });
    match () {
        () if has(&CURRENCY) && !has(&IN) => Meaning::Currency(Some(side(words))),
        () if is_per => Meaning::Per,
        () if has(&DISCOUNT) && !is_qualified => Meaning::Discount,
        () if has(&NOT_TODAYS) && !(has(&TAX) && is_qualified) => Meaning::Other,
        () if has(&TAX) && !is_qualified => Meaning::Other,
        () if has(&ABOUT)
            && !has(&PRICE)
            && !has(&COST)
            && !is_of_money(&words[words.len() - 1..]) =>
        {
            Meaning::Other
        }
        () if has(&QUANTITY) && has(&TOTAL) && !has(&PRICE) && !has(&COST) => Meaning::Quantity,
        () => Meaning::Amount(side(words), span(words)),
    }
}

pub(super) fn meaning(words: &[String]) -> Meaning {
    let has = |list: &Vocabulary| list.is_in(words);
    let money = [&PRICE, &VALUE, &COST, &TOTAL, &LIST_ALONE, &SELL_ALONE];
    let is_code = has(&CODE);
    let is_line_number = has(&ABOUT) && !has(&MAKER) && !has(&ITEM);
    match () {
        () if words.is_empty() => Meaning::Unknown,
        () if has(&MARGIN) => Meaning::Other,
        () if money.into_iter().any(has) => of_money(words),
        () if has(&CURRENCY) => {
            Meaning::Currency(Some(side(words)).filter(|side| *side != Side::Unknown))
        }
        () if has(&DISCOUNT) || words == ["%"] => Meaning::Discount,
        () if has(&PACK) => Meaning::Pack,
        () if has(&PER) || words.iter().all(|word| PER_ALONE.holds(word)) => Meaning::Per,
        () if words.concat() == "unitofmeasure" || words == ["u", "m"] => Meaning::Per,
        () if has(&STOCK) && !is_code => Meaning::Other,
        () if has(&BREAK) && (has(&QUANTITY) || words.len() == 1 || words[0] == "min") => {
            Meaning::Break
        }
        () if has(&QUANTITY) => Meaning::Quantity,
        () if has(&LENGTH) => Meaning::Length,
        () if has(&MENTION) || has(&TAX) => Meaning::Other,
        () if has(&CONFIGURATION) => Meaning::Configuration,
        () if has(&DESCRIPTION) => Meaning::Names(Naming::Description),
        () if has(&KIND) => Meaning::Kind,
        () if is_code && !is_line_number => Meaning::Names(Naming::Code),
        () if has(&COMPONENT) => Meaning::Names(Naming::Component),
        () if has(&MODEL) => Meaning::Names(Naming::Model),
        () if has(&ITEM) && (!has(&ABOUT) || words.iter().all(|word| word != "name")) => {
            Meaning::Names(Naming::Item)
        }
        () if has(&ABOUT) || has(&NOT_TODAYS) => Meaning::Other,
        () => Meaning::Unknown,
    }
}
