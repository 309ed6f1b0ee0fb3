//! What document search needs beside its language model: an index, and the two models that find passages.

use super::Chain;
use crate::explain::Figure;
use crate::project::{Amount, Dial, ReferenceGpu, Unit, UsageKind, Work};
use rackwright_catalog::units::{Bytes, Seconds};
use rackwright_predict::{
    Cluster, SmallModel, ThroughputEstimate, ThroughputJob, estimate_throughput,
};

/// The length of the passages that the small models are timed on.
const TIMED_TOKENS: u32 = 512;

#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct SearchIndex {
    pub ram: Figure,
    pub disk: Figure,
}

/// The embedding model and the reranker on one GPU.
pub(crate) struct Finders {
    pub memory: Bytes,
    /// Of the whole GPU, for one question.
    pub time: Figure,
    /// Questions a second at the peak.
    pub rate: f64,
    pub within: Seconds,
}

fn small(model: SmallModel, cluster: &Cluster) -> Option<ThroughputEstimate> {
    let mut job = ThroughputJob::default();
    // Search stacks run these in a compiled server, such as TEI.
    (job.model, job.tuned) = (model, true);
    estimate_throughput(&job, &cluster.with_gpus(1)).ok()
}

impl Chain<'_> {
    fn text(self) -> Figure {
        (self.dial(Dial::Pages).tape())
            .times(self.dial(Dial::PageTokens))
            .is("collection-tokens", Unit::Tokens)
    }

    fn passages(self) -> Figure {
        let fresh = (Figure::constant("whole-passage", Amount::new(1, Unit::Share)).tape())
            .minus(self.dial(Dial::Overlap))
            .times(self.dial(Dial::PassageTokens))
            .is("fresh-tokens", Unit::Count);
        self.text().tape().over(fresh).is("passages", Unit::Items)
    }

    /// One passage's time in a small model.
    fn passage_time(self, label: &'static str, estimate: &ThroughputEstimate) -> Figure {
        let timed = Seconds(estimate.samples_per_second.value.recip());
        (Figure::derived("sample-time", timed).tape())
            .times(self.dial(Dial::PassageTokens))
            .over(Figure::constant("timed-tokens", TIMED_TOKENS))
            .is(label, Unit::Seconds)
    }
}

impl Work {
    fn search(&self) -> Option<Chain<'_>> {
        (self.chain()).filter(|chain| chain.usage.kind == UsageKind::DocumentSearch)
    }

    /// An HNSW graph with 16 links for each vector, by OpenSearch's formula, and the text beside it on disk.
    pub fn index(&self) -> Option<SearchIndex> {
        let chain = self.search()?;
        let bytes = |label, size: f64| Figure::assumed(label, Amount::storage(Bytes(size)));
        let vector = (chain.dial(Dial::Dimensions).tape())
            .times(bytes("number-size", 4.0))
            .plus(bytes("graph-links", 8.0 * 16.0))
            .times(Figure::assumed("index-overhead", Amount::factor(1.1)))
            .is("vector-size", Unit::Storage);
        let text = (chain.dial(Dial::PassageTokens).tape())
            .times(bytes("token-size", 4.0))
            .is("passage-size", Unit::Storage);
        let all = |each: Figure, label, unit| {
            (chain.passages().tape().times(each))
                .times(chain.dial(Dial::IndexCopies))
                .is(label, unit)
        };
        let stored = Figure::sum("stored-passage", Unit::Storage, [vector.clone(), text]);
        Some(SearchIndex {
            ram: all(vector, "index-ram", Unit::Memory),
            disk: all(stored, "index-disk", Unit::Storage),
        })
    }

    pub(crate) fn finders(&self, cluster: &Cluster) -> Option<Finders> {
        let chain = self.search()?;
        let embedder = small(SmallModel::BgeLarge, cluster)?;
        let reranker = small(SmallModel::BgeReranker, cluster)?;
        Some(Finders {
            memory: embedder.memory.total() + reranker.memory.total(),
            time: (chain.passage_time("reranking-time", &reranker).tape())
                .times(chain.dial(Dial::Reranked))
                .plus(chain.passage_time("embedding-time", &embedder))
                .is("finding-time", Unit::Seconds),
            rate: chain.peak_rate().value(),
            within: Seconds(chain.usage.get(Dial::SearchTime)),
        })
    }

    /// Reading and embedding the whole collection once, on all these GPUs, before the service opens.
    pub(crate) fn first_indexing(&self, cluster: &Cluster) -> Option<Figure> {
        let chain = self.search()?;
        let slower = ReferenceGpu::usual()?.slow_down(&cluster.gpu);
        let parsing = (chain.dial(Dial::Pages).tape())
            .over(chain.dial(Dial::ParsedPages))
            .times(slower)
            .is("parsing-time", Unit::Seconds);
        let each = chain.passage_time("embedding-time", &small(SmallModel::BgeLarge, cluster)?);
        let embedding = (chain.passages().tape().times(each)).is("embedding-all", Unit::Seconds);
        let all =
            (parsing.tape().plus(embedding)).over(Figure::derived("gpus-at-work", cluster.gpus));
        Some(all.is("first-indexing", Unit::Seconds))
    }
}
