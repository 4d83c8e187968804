//! The GPU's rate and power under a steady load.

use crate::Row;
use crate::measure::{INTEGER, Load, Subject};
use anyhow::{Context, Result, ensure};
use interval_host::cust::device::{Device, DeviceAttribute};
use interval_host::{Backend, Buffer, Engine, Float, Input, Interval};
use nvml_wrapper::Nvml;
use std::thread;
use std::time::{Duration, Instant};

const ROWS: usize = 1 << 25;
/// The launches that are queued between waits, so that the GPU is hardly ever idle.
const LAUNCHES: usize = 32;
/// How long the power has to settle, and the least time over which it is measured.
const SETTLING: Duration = Duration::from_millis(100);
const WINDOW: Duration = Duration::from_millis(280);

pub struct Gpu {
    engine: Engine,
    nvml: Nvml,
    /// NVML and CUDA may number devices differently.
    bus_id: String,
}

impl Gpu {
    pub fn new() -> Result<Self> {
        let engine = Engine::new(Backend::Cuda)?;
        let attribute = |attribute| Device::get_device(0)?.get_attribute(attribute);
        let bus_id = format!(
            "{:08x}:{:02x}:{:02x}.0",
            attribute(DeviceAttribute::PciDomainId)?,
            attribute(DeviceAttribute::PciBusId)?,
            attribute(DeviceAttribute::PciDeviceId)?,
        );
        Ok(Self { engine, nvml: Nvml::init().context("NVML did not start")?, bus_id })
    }

    fn board(&self) -> Result<nvml_wrapper::Device<'_>> {
        Ok(self.nvml.device_by_pci_bus_id(self.bus_id.as_str())?)
    }

    pub fn name(&self) -> Result<String> {
        Ok(self.board()?.name()?)
    }

    /// Adds the GPU's figures.
    pub fn complete(&self, mut rows: Vec<Row>) -> Result<Vec<Row>> {
        self.complete_type::<f64>(&mut rows, 0)?;
        self.complete_type::<f32>(&mut rows, 1)?;
        Ok(rows)
    }

    fn complete_type<T: Float>(&self, rows: &mut [Row], position: usize) -> Result<()> {
        // Functions on one domain share their operands.
        let mut rows = Vec::from_iter(rows);
        rows.sort_by(|(a, _), (b, _)| a.domain.0.total_cmp(&b.domain.0));
        let mut output = self.engine.buffer(ROWS)?;
        for group in rows.chunk_by_mut(|(a, _), (b, _)| a.domain == b.domain) {
            let mut columns = Vec::new();
            for (subject, figures) in group {
                for operand in columns.len()..subject.op.arity() {
                    columns.push(self.engine.upload(&subject.column::<T>(operand, ROWS)?)?);
                }
                figures[position].gpu = Some(self.load(*subject, &columns, &mut output)?);
            }
        }
        Ok(())
    }

    /// Runs a function for as long as another thread takes to measure the power.
    fn load<T: Float>(
        &self,
        Subject { op, .. }: Subject,
        columns: &[Buffer<Interval<T>>],
        output: &mut Buffer<Interval<T>>,
    ) -> Result<Load> {
        let inputs: Vec<Input<T>> = columns[..op.arity()].iter().map(Into::into).collect();
        let mut run = |launches| {
            (0..launches)
                .try_for_each(|_| self.engine.apply(op, INTEGER, &inputs, &mut *output))?;
            self.engine.synchronize()
        };
        run(1)?;
        thread::scope(|scope| {
            let meter = scope.spawn(|| self.watts());
            let (start, mut rows) = (Instant::now(), 0);
            while !meter.is_finished() {
                run(LAUNCHES)?;
                rows += LAUNCHES * ROWS;
            }
            let rows_per_second = rows as f64 / start.elapsed().as_secs_f64();
            Ok(Load { rows_per_second, watts: meter.join().expect("the meter does not panic")? })
        })
    }

    /// The mean power of the whole board. The energy counter advances in steps of up to 100 ms, so
    /// the window starts and ends on a step.
    fn watts(&self) -> Result<f64> {
        let board = self.board()?;
        let millijoules = || board.total_energy_consumption().context("no energy counter");
        let step_after = |pause| {
            thread::sleep(pause);
            let (start, before) = (Instant::now(), millijoules()?);
            loop {
                let now = millijoules()?;
                if now != before {
                    return Ok((Instant::now(), now));
                }
                ensure!(start.elapsed().as_secs() < 5, "the energy counter does not advance");
            }
        };
        let (first, last) = (step_after(SETTLING)?, step_after(WINDOW)?);
        Ok((last.1 - first.1) as f64 / 1e3 / (last.0 - first.0).as_secs_f64())
    }
}
