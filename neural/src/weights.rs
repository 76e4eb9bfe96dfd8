//! The network's numbers, and the file that holds them.

use crate::{COLOURS, COUNTS, FLAGS, PIECE_TERMS, ROLES, TRAIT_VALUES, matrix::Matrix};

/// The length of a cell's vector, of a colour's summary, and of a move's vector.
pub(crate) const WIDTH: usize = 32;
pub(crate) const SUMMARY: usize = 48;
pub(crate) const MOVE: usize = 16;
pub(crate) const BLOCKS: usize = 6;
pub(crate) const HIDDEN: usize = 32;
/// For each colour, the logits of the share of its hand that stays, and of placing it all.
pub const OUTPUTS: usize = 2;

/// A weights file is this, and then each tensor's numbers as little-endian `f32`. The version
/// changes with the meaning of any input.
const HEADER: &[u8] = b"yosumi weights 3\n";

#[derive(Clone)]
#[repr(C, align(64))]
pub(crate) struct Block {
    /// For the cell itself, for those that share an edge, and for those that share a point.
    pub by_touch: [[f32; WIDTH]; 3],
    pub by_mixed: Matrix<WIDTH, WIDTH>,
    pub bias: [f32; WIDTH],
}

#[derive(Clone)]
#[repr(C, align(64))]
pub struct Weights {
    pub(crate) by_count: Matrix<COUNTS, SUMMARY>,
    /// Every colour has a flag for its place in the turn order, which serves as the bias.
    pub(crate) by_flag: Matrix<FLAGS, SUMMARY>,
    /// What every cell is told of the game as a whole.
    pub(crate) context: [Matrix<SUMMARY, WIDTH>; COLOURS],
    pub(crate) by_trait: Matrix<TRAIT_VALUES, WIDTH>,
    pub(crate) blocks: [Block; BLOCKS],

    /// For each colour, by the cells' total and by their peak.
    pub(crate) by_pool: [[Matrix<WIDTH, SUMMARY>; 2]; COLOURS],
    /// By how many turns after the judged colour the summarised one moves. All colours share
    /// these, so every game teaches four times.
    pub(crate) by_summary: [Matrix<SUMMARY, HIDDEN>; COLOURS],
    pub(crate) hidden_bias: [f32; HIDDEN],
    pub(crate) by_hidden: [[f32; HIDDEN]; OUTPUTS],

    pub(crate) roles: Matrix<WIDTH, { ROLES * MOVE }>,
    pub(crate) by_piece: Matrix<PIECE_TERMS, MOVE>,
    pub(crate) by_move: [f32; MOVE],

    /// Only training asks who will cover each cell. Four of these columns are padding.
    pub(crate) owners: Matrix<WIDTH, 8>,
    pub(crate) output_bias: [f32; OUTPUTS],
}

pub struct Tensor<'a> {
    pub numbers: &'a mut [f32],
    /// How large they are before training.
    pub size: f32,
    /// The length of a row, if it multiplies a vector and is not just looked up.
    pub columns: Option<usize>,
}

impl<'a> Tensor<'a> {
    fn table(numbers: &'a mut [f32], size: f32) -> Self {
        Self { numbers, size, columns: None }
    }

    fn matrix<const N: usize>(rows: &'a mut [[f32; N]], size: f32) -> Self {
        Self { numbers: rows.as_flattened_mut(), size, columns: Some(N) }
    }
}

impl Weights {
    pub fn zero() -> Box<Self> {
        // SAFETY: it holds only `f32`, for which all zero bits are 0.0.
        unsafe { Box::new_zeroed().assume_init() }
    }

    /// Weights to start training from. `draw` is uniform between -1 and 1.
    pub fn random(mut draw: impl FnMut() -> f32) -> Box<Self> {
        let mut weights = Self::zero();
        for Tensor { numbers, size, .. } in weights.tensors() {
            numbers.fill_with(|| draw() * size);
        }
        weights
    }

    pub fn tensors(&mut self) -> Vec<Tensor<'_>> {
        let mut tensors = vec![
            Tensor::matrix(&mut self.by_count, 0.15),
            Tensor::table(self.by_flag.as_flattened_mut(), 0.05),
            Tensor::matrix(self.context.as_flattened_mut(), 0.05),
            Tensor::table(self.by_trait.as_flattened_mut(), 0.25),
            Tensor::matrix(self.by_pool.as_flattened_mut().as_flattened_mut(), 0.04),
            Tensor::matrix(self.by_summary.as_flattened_mut(), 0.1),
            Tensor::table(&mut self.hidden_bias, 0.1),
            Tensor::table(self.by_hidden.as_flattened_mut(), 0.1),
            Tensor::matrix(&mut self.roles, 0.05),
            Tensor::table(self.by_piece.as_flattened_mut(), 0.25),
            Tensor::table(&mut self.by_move, 0.2),
            Tensor::table(self.owners.as_flattened_mut(), 0.1),
            Tensor::table(&mut self.output_bias, 0.1),
        ];
        for block in &mut self.blocks {
            tensors.push(Tensor::table(block.by_touch.as_flattened_mut(), 0.3));
            tensors.push(Tensor::matrix(&mut block.by_mixed, 0.12));
            tensors.push(Tensor::table(&mut block.bias, 0.1));
        }
        tensors
    }

    /// `None` unless these are weights of this version.
    pub fn from_bytes(bytes: &[u8]) -> Option<Box<Self>> {
        let mut numbers = bytes.strip_prefix(HEADER)?.chunks(size_of::<f32>());
        let mut weights = Self::zero();
        for weight in weights.tensors().into_iter().flat_map(|tensor| tensor.numbers) {
            let number = f32::from_le_bytes(numbers.next()?.try_into().ok()?);
            *weight = number.is_finite().then_some(number)?;
        }
        numbers.next().is_none().then_some(weights)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let (mut bytes, mut copy) = (HEADER.to_vec(), self.clone());
        let numbers = copy.tensors().into_iter().flat_map(|tensor| tensor.numbers);
        bytes.extend(numbers.flat_map(|weight| weight.to_le_bytes()));
        bytes
    }
}
