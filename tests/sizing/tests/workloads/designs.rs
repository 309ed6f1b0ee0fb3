//! Designs and workloads to test with.

use rackwright_catalog::{Build, Fitted, Network, Nics};
use rackwright_engine::predict::{FinetuningJob, Method, ServingJob, TrainingJob, bundled_model};
use rackwright_engine::{
    Edit, Fabric, Job, NetworkSettings, Prediction, Project, Starter, Technology, Workload,
};

pub fn servers(model: &str, count: u32) -> Project {
    Starter::new(model.into(), count).build().unwrap()
}

pub fn dgx(count: u32) -> Project {
    servers("dgx-h100", count)
}

/// One generic chassis with PCIe cards.
pub fn cards(chassis: &str, gpu: &str, count: u16) -> Project {
    servers(chassis, 1).built(|build| {
        build.gpus = Some(Fitted {
            part: gpu.into(),
            count,
        })
    })
}

pub fn training(model: &str, job: TrainingJob) -> Workload {
    Workload::of(Job::Training(job), bundled_model(model))
}

pub fn finetuning(model: &str, method: Method) -> Workload {
    Workload::of(
        Job::Finetuning(FinetuningJob {
            method,
            ..FinetuningJob::default()
        }),
        bundled_model(model),
    )
}

pub fn serving(model: &str, job: ServingJob) -> Workload {
    Workload::of(Job::Serving(job), bundled_model(model))
}

pub trait Drawing {
    fn with(&self, edit: Edit) -> Project;
    fn running(&self, workload: Workload) -> Project;
    fn built(&self, change: impl FnOnce(&mut Build)) -> Project;
    fn counted(&self, count: u32) -> Project;
    fn with_fabric(&self, change: impl FnOnce(&mut Fabric)) -> Project;
    /// With these compute adapters, on a new fabric.
    fn rewired(&self, nic: &str, count: u16, technology: Technology) -> Project;
    fn prediction(&self) -> Prediction;
    fn speed(&self) -> f64;
}

impl Drawing for Project {
    fn with(&self, edit: Edit) -> Project {
        self.edited(&edit).unwrap()
    }

    fn running(&self, workload: Workload) -> Project {
        self.with(Edit::SetWorkloads(vec![workload]))
    }

    fn built(&self, change: impl FnOnce(&mut Build)) -> Project {
        let group = &self.design().groups[0];
        let mut build = group.build.clone();
        change(&mut build);
        self.with(Edit::SetBuild {
            group: group.id,
            build,
        })
    }

    fn counted(&self, count: u32) -> Project {
        self.with(Edit::SetCount {
            group: self.design().groups[0].id,
            phase: 0,
            count,
        })
    }

    fn with_fabric(&self, change: impl FnOnce(&mut Fabric)) -> Project {
        let mut fabric = self.design().fabrics[0].clone();
        change(&mut fabric);
        self.with(Edit::SetFabric(fabric))
    }

    fn rewired(&self, nic: &str, count: u16, technology: Technology) -> Project {
        let (mut bare, network) = (self.clone(), Network::Compute);
        bare.options[0].fabrics.clear();
        bare.built(|build| {
            build.nics = vec![Nics {
                part: nic.into(),
                count,
                network,
                socket: None,
            }]
        })
        .with(Edit::SetNetwork(
            network,
            NetworkSettings {
                technology,
                ..self.design().networks.compute
            },
        ))
        .with(Edit::BuildFabric {
            members: vec![self.design().groups[0].id],
            network,
            switch: None,
        })
    }

    fn prediction(&self) -> Prediction {
        self.report().workloads.remove(0).prediction.unwrap()
    }

    fn speed(&self) -> f64 {
        self.prediction().estimate.speed().value
    }
}
