//! Draws egui's triangles with macroquad's graphics context.

use std::collections::HashMap;

use egui::{
    ClippedPrimitive, ImageData, Rect, TexturesDelta, Vec2,
    epaint::{ImageDelta, Mesh16, Primitive},
};
use macroquad::{
    miniquad::{
        Bindings, BlendFactor, BlendState, BlendValue, BufferLayout, BufferSource, BufferType,
        BufferUsage, Equation, PassAction, Pipeline, PipelineParams, RenderingBackend, ShaderMeta,
        ShaderSource, TextureId, UniformBlockLayout, UniformDesc, UniformType, UniformsSource,
        VertexAttribute, VertexFormat,
    },
    window::get_internal_gl,
};

use crate::ui::window::theme;

/// Every desktop graphics card takes this.
pub const MAX_TEXTURE_SIDE: usize = 4096;

const VERTEX: &str = "#version 100
uniform vec2 screen;
attribute vec2 position;
attribute vec2 texel;
attribute vec4 tint;
varying vec2 uv;
varying vec4 colour;
void main() {
    gl_Position = vec4(vec2(2.0, -2.0) * position / screen + vec2(-1.0, 1.0), 0.0, 1.0);
    uv = texel;
    colour = tint / 255.0;
}";

const FRAGMENT: &str = "#version 100
precision highp float;
uniform sampler2D image;
varying vec2 uv;
varying vec4 colour;
void main() {
    gl_FragColor = colour * texture2D(image, uv);
}";

/// It keeps the last picture on the graphics card, so drawing that again costs little.
pub struct Painter {
    pipeline: Pipeline,
    textures: HashMap<egui::TextureId, TextureId>,
    retired: Vec<egui::TextureId>,
    picture: Vec<Batch>,
}

struct Batch {
    clip: Rect,
    bindings: Bindings,
    indices: i32,
}

fn with_gl<T>(work: impl FnOnce(&mut dyn RenderingBackend) -> T) -> T {
    // SAFETY: this runs on the main thread within a frame, and the borrow ends before macroquad
    // uses the context again.
    work(unsafe { get_internal_gl() }.quad_context)
}

impl Painter {
    pub fn new() -> Self {
        let uniforms = vec![UniformDesc::new("screen", UniformType::Float2)];
        let meta =
            ShaderMeta { images: vec!["image".into()], uniforms: UniformBlockLayout { uniforms } };
        let attributes = [
            VertexAttribute::new("position", VertexFormat::Float2),
            VertexAttribute::new("texel", VertexFormat::Float2),
            VertexAttribute::new("tint", VertexFormat::Byte4),
        ];
        let behind = BlendFactor::OneMinusValue(BlendValue::SourceAlpha);
        let color_blend = Some(BlendState::new(Equation::Add, BlendFactor::One, behind));
        let pipeline = with_gl(|gl| {
            let shader =
                gl.new_shader(ShaderSource::Glsl { vertex: VERTEX, fragment: FRAGMENT }, meta);
            // Like miniquad's own panics while the window opens, this becomes "no usable OpenGL".
            let shader = shader.expect("the driver cannot compile GLSL 1.00");
            let params = PipelineParams { color_blend, ..Default::default() };
            gl.new_pipeline(&[BufferLayout::default()], &attributes, shader, params)
        });
        Self { pipeline, textures: HashMap::new(), retired: Vec::new(), picture: Vec::new() }
    }

    /// Replaces the picture.
    pub fn load(&mut self, mut textures: TexturesDelta, primitives: Vec<ClippedPrimitive>) {
        with_gl(|gl| {
            for Batch { bindings, .. } in self.picture.drain(..) {
                gl.delete_buffer(bindings.vertex_buffers[0]);
                gl.delete_buffer(bindings.index_buffer);
            }
            for id in std::mem::replace(&mut self.retired, textures.free.drain().collect()) {
                self.textures.remove(&id).into_iter().for_each(|old| gl.delete_texture(old));
            }
            for (id, deltas) in textures.set.drain() {
                deltas.iter().for_each(|delta| self.load_texture(gl, id, delta));
            }
            for ClippedPrimitive { clip_rect, primitive } in primitives {
                if let Primitive::Mesh(mesh) = primitive {
                    mesh.split_to_u16().iter().for_each(|part| self.load_mesh(gl, clip_rect, part));
                }
            }
        });
    }

    fn load_texture(
        &mut self,
        gl: &mut dyn RenderingBackend,
        id: egui::TextureId,
        delta: &ImageDelta,
    ) {
        let ImageData::Color(image) = &delta.image;
        let bytes = image.as_raw();
        let [width, height] = delta.image.resolution().map(|side| side as u16);
        if let (Some([x, y]), Some(&texture)) = (delta.pos, self.textures.get(&id)) {
            gl.texture_update_part(texture, x as i32, y as i32, width.into(), height.into(), bytes);
        } else if let Some(old) =
            self.textures.insert(id, gl.new_texture_from_rgba8(width, height, bytes))
        {
            gl.delete_texture(old);
        }
    }

    fn load_mesh(&mut self, gl: &mut dyn RenderingBackend, clip: Rect, mesh: &Mesh16) {
        let Some(&texture) = self.textures.get(&mesh.texture_id) else { return };
        let mut buffer = |kind, source| gl.new_buffer(kind, BufferUsage::Immutable, source);
        let bindings = Bindings {
            vertex_buffers: vec![buffer(
                BufferType::VertexBuffer,
                BufferSource::slice(&mesh.vertices),
            )],
            index_buffer: buffer(BufferType::IndexBuffer, BufferSource::slice(&mesh.indices)),
            images: vec![texture],
        };
        self.picture.push(Batch { clip, bindings, indices: mesh.indices.len() as i32 });
    }

    pub fn paint(&self, pixels: Vec2, scale: f32) {
        let [red, green, blue, _] = theme::BACKGROUND.to_normalized_gamma_f32();
        let screen = Rect::from_min_size(egui::Pos2::ZERO, pixels);
        with_gl(|gl| {
            gl.begin_default_pass(PassAction::clear_color(red, green, blue, 1.0));
            gl.apply_pipeline(&self.pipeline);
            gl.apply_uniforms(UniformsSource::table(&[pixels.x / scale, pixels.y / scale]));
            for Batch { clip, bindings, indices } in &self.picture {
                let clip = (*clip * scale).intersect(screen);
                let (min, max) = (clip.min.round(), clip.max.round());
                let size = (max - min).max(Vec2::ZERO);
                gl.apply_scissor_rect(
                    min.x as i32,
                    (pixels.y - max.y) as i32,
                    size.x as i32,
                    size.y as i32,
                );
                gl.apply_bindings(bindings);
                gl.draw(0, *indices, 1);
            }
            gl.apply_scissor_rect(0, 0, pixels.x as i32, pixels.y as i32);
            gl.end_render_pass();
        });
    }
}
